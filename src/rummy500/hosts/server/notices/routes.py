"""A device opts in to notices, or out."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import Response

from rummy500.hosts.server.notices import web_push
from rummy500.hosts.server.service import body_of, json_response, service_of
from rummy500.store import subscriptions
from rummy500.table.refusals import Refusal, unreadable
from rummy500.text.sentences import say

router = APIRouter(prefix="/api/notices")


@router.get("")
async def standing(request: Request) -> Response:
    service = service_of(request)
    await service.player(request)
    service.clients.of(request).lookups.spend()
    key = await asyncio.to_thread(web_push.public_key, await service.hub.postman.key())
    return json_response({"key": key})


@router.post("")
async def opt_in(request: Request) -> Response:
    service, body = service_of(request), await body_of(request)
    await service.player(request)
    service.clients.of(request).lookups.spend()
    keys = body.part("keys")
    device = subscriptions.Subscription(
        body.text("endpoint"), keys.word("p256dh"), keys.word("auth"), body.word("language")
    )
    if not web_push.KNOWN_SERVICES.fullmatch(device.endpoint):
        raise Refusal("bad_request", say("This browser’s notice service is not one that the game sends to."))
    if not await asyncio.to_thread(web_push.has_usable_keys, device):
        raise unreadable("keys must be those of a push subscription")
    await service.hub.store.run(subscriptions.keep, request.cookies[service.cookie_name], device)
    return json_response({})


@router.delete("")
async def opt_out(request: Request) -> Response:
    service = service_of(request)
    await service.player(request)
    await service.hub.store.run(subscriptions.keep, request.cookies[service.cookie_name], None)
    return json_response({})
