"""The site as one ASGI application: tables' event streams, and Django for everything else."""

from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dailydeal.server.pool import Pool
from dailydeal.tables import stream

_django = Pool(get_wsgi_application())


async def _route(scope: Any, receive: Any, send: Any) -> None:
    handler = stream.serve if stream.handles(scope) else _django
    await handler(scope, receive, send)


_behind_proxies = ProxyHeadersMiddleware(_route, trusted_hosts=settings.TRUSTED_PROXIES)


async def application(scope: Any, receive: Any, send: Any) -> None:
    # An https site is reached through something that ends TLS. Taking that for granted, unless a
    # trusted proxy says otherwise, spares a half-configured host an endless redirect.
    scope["scheme"] = "https" if settings.HTTPS else "http"
    await _behind_proxies(scope, receive, send)
