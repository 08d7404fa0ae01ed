"""The wire: which push services are known, the server's key, and sending one message. It all blocks.

Its libraries are slow to load, and most servers never need them.
"""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import Literal

from rummy500.store.subscriptions import Subscription
from rummy500.table.state import Json

# An endpoint comes from a client, so it must not be able to point the server at anything else.
KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[\w\-.~:/?=&%+]{1,2000}",
    re.ASCII,
)
KEPT_SECONDS = 3 * 24 * 3600  # by the push service, for a phone that is off
PATIENCE_SECONDS = 10
_AUTH_BYTES = 16

Outcome = Literal["sent", "gone", "later", "refused"]


def new_key() -> str:
    from py_vapid import Vapid

    (vapid := Vapid()).generate_keys()
    return str(vapid.private_pem().decode())


def public_key(key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(key.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def has_usable_keys(subscription: Subscription) -> bool:
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    with suppress(ValueError):
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(f"{subscription.p256dh}=="))
        return len(urlsafe_b64decode(f"{subscription.auth}==")) == _AUTH_BYTES
    return False


def send(subscription: Subscription, message: Json, key: str, sender: str) -> Outcome:
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not KNOWN_SERVICES.fullmatch(subscription.endpoint):
        return "gone"
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.dumps(message),
                Vapid.from_pem(key.encode()),
                {"sub": sender},
                timeout=PATIENCE_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
    except WebPushException as error:
        status = error.response.status_code if error.response is not None else 0
        return "gone" if status in (404, 410) else "later" if status == 429 or status >= 500 else "refused"
    except requests.ConnectionError:
        return "later"
    except requests.RequestException:  # after a timeout it may have arrived, and must not come twice
        return "refused"
    return "sent"
