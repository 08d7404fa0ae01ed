"""The least that a server could do for a move: commit one row, as durably as ours, and answer two clients."""

import json
import socket
import sqlite3
import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def main(file: str) -> None:
    app, tables = FastAPI(), defaultdict[str, list[WebSocket]](list)
    database = sqlite3.connect(file, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game, number, move)"
    )

    @app.websocket("/api/tables/{game}/live")
    async def live(client: WebSocket, game: str) -> None:
        await client.accept()
        tables[game].append(client)
        await client.send_text('{"type": "table", "number": 0}')
        with suppress(WebSocketDisconnect):
            while True:
                ask = json.loads(await client.receive_text())
                number = ask["after"] + 1
                database.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, number, ask["move"]))
                for each in tables[game]:
                    answer = {"type": "reply", "id": ask["id"]} if each is client else {"type": "table"}
                    await each.send_text(json.dumps(answer | {"number": number}))

    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_level="critical")).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
