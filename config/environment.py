"""Settings read from the environment. A wrong one raises an error that names it."""

import ipaddress
import os
import re
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
import ifaddr
import platformdirs
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import EmailValidator, URLValidator
from django.http.request import split_domain_port

from accounts.keys import new_key
from dailydeal.server import keys

BASE_DIR = Path(__file__).resolve().parents[1]  # a clone, or site-packages
ROUTES = Path("/proc/net/route")
ON = ("on", "true", "yes", "1")
OFF = ("off", "false", "no", "0")


class WrongSetting(ImproperlyConfigured):
    def __init__(self, name: str, expected: str) -> None:
        super().__init__(f"{name} must be {expected}, not {text(name)!r}.")


def text(name: str, default: str = "") -> str:
    """A variable without stray spaces. One that is set but empty counts as unset."""
    # Not django-environ's reader, which takes a key that begins with "$" for another variable,
    # and a misspelt "on" for off.
    return os.environ.get(name, "").strip() or default


def items(listed: str) -> list[str]:
    return [item for item in environ.Env.parse_value(listed, [str.strip]) if item]


def switch(name: str, *, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in ON + OFF:
        raise WrongSetting(name, "on or off")
    return value in ON


def number(name: str, default: int, *, least: int = 1, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and least <= int(value) <= most):
        raise WrongSetting(name, f"a whole number from {least} to {most}")
    return int(value)


def time_zone() -> str:
    try:
        return ZoneInfo(text("TIME_ZONE", "UTC")).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise WrongSetting("TIME_ZONE", "the name of a zone, such as Europe/Madrid") from None


def contact() -> str:
    """As a link: an email address gains its `mailto:`."""
    given = text("CONTACT").removeprefix("mailto:")
    is_page = "://" in given
    try:
        if given:
            (URLValidator(["http", "https"]) if is_page else EmailValidator())(given)
    except ValidationError:
        raise WrongSetting("CONTACT", "an email address, or a link that begins https://") from None
    return f"mailto:{given}" if given and not is_page else given


def trusted_proxies() -> list[str]:
    try:
        return [str(ipaddress.ip_network(item)) for item in items(text("TRUSTED_PROXIES"))]
    except ValueError:
        expected = "a list of addresses or networks, such as 127.0.0.1,10.0.0.0/8"
        raise WrongSetting("TRUSTED_PROXIES", expected) from None


def data_dir() -> Path:
    in_checkout = (BASE_DIR / "manage.py").exists()
    default = BASE_DIR / "data" if in_checkout else platformdirs.user_data_path("dailydeal")
    folder = Path(text("DATA_DIR", str(default))).expanduser().resolve()
    make_writable(folder, "DATA_DIR must be a folder that can be written to.")
    return folder


def make_writable(folder: Path, rule: str) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(f"{rule} {folder}: {error.strerror}.") from None


def given_key(name: str, folder: Path) -> str | None:
    """From the environment, or else from its file."""
    try:
        return text(name) or keys.read(folder, name)
    except (OSError, UnicodeError) as error:
        problem = f"{name} is not set, and its file is unusable: {error}"
        raise ImproperlyConfigured(problem) from None


def key(name: str, folder: Path, *, site_is_new: bool) -> str:
    """A missing key is made up. Where a database may know another, it is `serve` that saves it."""
    made_up = new_key(64)
    if site_is_new and given_key(name, folder) is None:
        keys.write(folder, name, made_up)
    if (given := given_key(name, folder)) == "":
        raise ImproperlyConfigured(f"{name} is not set, and its file in {folder} is empty.")
    return given or made_up


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses: the default route's first, then the likeliest at home."""
    main = default_interface()
    found = [
        (adapter.name != main, not ip.ip.startswith("192.168."), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda each: each[:2])
    return [str(ip) for *_, ip in found if not (ip.is_loopback or ip.is_link_local)]


def default_interface() -> str | None:
    """Read from the system's table of routes, so that nothing is sent anywhere."""
    with suppress(OSError, ValueError, IndexError):
        if sys.platform == "darwin":
            table = subprocess.getoutput("/sbin/route -n get default")
            return str(re.findall(r"interface: (\S+)", table)[0])
        headings, *lines = map(str.split, ROUTES.read_text().splitlines())
        routes = [dict(zip(headings, line, strict=False)) for line in lines]
        defaults = [route for route in routes if route["Mask"] == "00000000"]
        return min(defaults, key=lambda route: int(route["Metric"]))["Iface"]
    return None


def host_names(host: str) -> list[str]:
    """The names by which a server listening on `host` is reached, the one for links first."""
    if host in ("0.0.0.0", "::"):
        machine = socket.gethostname().lower()
        return [*own_addresses(), "127.0.0.1", machine, f"{machine.partition('.')[0]}.local"]
    name = f"[{host}]" if ":" in host else host
    if not split_domain_port(name)[0]:
        raise WrongSetting("HOST", "an address with no port, such as 127.0.0.1 or 0.0.0.0")
    return [name]


def site_url(default: str) -> str:
    """The site's origin, written as a browser writes it."""
    wrong = WrongSetting("SITE_URL", "an address with no path, such as https://cards.example.org")
    try:
        url = urlsplit(text("SITE_URL", default).lower().rstrip("/"))
        usual_port = url.port == {"http": 80, "https": 443}[url.scheme]
        host = url.netloc.encode("idna").decode()
    except (KeyError, ValueError):
        raise wrong from None
    domain, _ = split_domain_port(host)
    if not domain or url.path or url.query or url.fragment:
        raise wrong
    return f"{url.scheme}://{domain if usual_port else host}"


def site_aliases(site_host: str) -> set[str]:
    """The names that lead to SITE_URL: its own with or without "www.", and any that are listed."""
    names = {bare := site_host.removeprefix("www."), f"www.{bare}"}
    for item in items(text("SITE_ALIASES")):
        try:
            host = urlsplit(item if "//" in item else f"//{item}").netloc.encode("idna").decode()
        except ValueError:
            host = ""
        if not (name := split_domain_port(host)[0]) or name.startswith("."):
            raise WrongSetting("SITE_ALIASES", "a list of names, such as cards.example.com")
        names.add(name)
    return names - {site_host}
