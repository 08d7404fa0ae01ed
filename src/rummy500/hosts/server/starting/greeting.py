"""What a starting server shows: its addresses, a QR code and the browser."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress

from rummy500.hosts.server.starting.addresses import Addresses, is_loopback, qr_rows

_MARGIN = 3  # light modules around the code
_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}
_BLACK_ON_WHITE = "color(16) on color(231)"  # a theme may change the first sixteen colours, but not these


def greet(addresses: Addresses, browser: bool) -> None:
    print(f"Rummy 500 is ready at {addresses.local_url}  (Ctrl-C stops it)")
    if addresses.tunnel:
        show_link(addresses)
    elif shared := addresses.shared_url:
        print(f"On other devices, open {shared}")
        if named := addresses.named_url:
            print(f"If an iPhone cannot connect there, try {named}")
        _print_qr(shared)
    elif not is_loopback(addresses.host):
        print("This machine has no network address, so other devices cannot join yet.")
    sys.stdout.flush()
    if browser:
        # The host's games belong to the local address. This screen takes them along to the public one.
        url = f"{addresses.local_url}/#/share" if addresses.tunnel else addresses.public_url
        # Some browsers do not return until they are closed.
        threading.Thread(target=open_browser, args=(url or addresses.local_url,), daemon=True).start()


def show_link(addresses: Addresses) -> None:
    assert addresses.tunnel
    assert addresses.public_url
    name, lasts = addresses.tunnel
    print(f"Friends anywhere can open {addresses.public_url}")
    print(
        f"That goes through {name}. The address lasts: it is the same at every start."
        if lasts
        else f"That goes through {name}. The address does not last: every start gives a new one."
    )
    _print_qr(addresses.public_url)
    sys.stdout.flush()


def open_browser(url: str) -> None:
    # Without a display, Python would start a text browser on top of the server's terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)


def _print_qr(url: str) -> None:
    """In colours of its own, whatever the terminal's: not every scanner reads a negative."""
    from rich.console import Console

    rows = [f"{'0' * _MARGIN}{row}{'0' * _MARGIN}" for row in qr_rows(url)]
    blank = ["0" * len(rows[0])]
    rows = blank * _MARGIN + rows + blank * (_MARGIN + 1)  # a code has an odd number of rows
    console = Console(force_terminal=True, color_system="256", no_color=False)
    with suppress(UnicodeEncodeError):  # a terminal without block characters
        "".join(_BLOCKS.values()).encode(console.encoding)
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            line = "".join(_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
            console.out(line, style=_BLACK_ON_WHITE, highlight=False)
