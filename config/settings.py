"""The one settings file, fed by the environment. docs/hosting.md lists the variables."""

import os
from urllib.parse import urlsplit

from django.http.request import split_domain_port

from config import environment as env
from config.database import database

BASE_DIR = env.BASE_DIR
DEBUG = env.switch("DAILYDEAL_DEBUG", default=False)
DATA_DIR = env.data_dir()
TIME_ZONE = env.time_zone()
RATE_LIMITS = env.switch("RATE_LIMITS", default=True)
CHORES = env.switch("CHORES", default=True)
CONTACT = env.contact()

# The database, and the keys that go with it

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SQLITE_FILE = "db.sqlite3"
SHARED_DATABASE = bool(env.text("DATABASE_URL"))
DATABASES = {"default": database(env.text("DATABASE_URL"), default=DATA_DIR / SQLITE_FILE)}
DAILY_BACKUPS = env.number("DAILY_BACKUPS", 0, least=0, most=1000)
if DAILY_BACKUPS and "sqlite" not in DATABASES["default"]["ENGINE"]:
    raise env.WrongSetting("DAILY_BACKUPS", "0 on PostgreSQL, which pg_dump backs up")

_is_new = not (SHARED_DATABASE or (DATA_DIR / SQLITE_FILE).exists())
SECRET_KEY = env.key("SECRET_KEY", DATA_DIR, site_is_new=_is_new)
SECRET_KEY_FALLBACKS = env.items(env.given_key("SECRET_KEY_FALLBACKS", DATA_DIR) or "")
DEAL_KEY = env.key("DEAL_KEY", DATA_DIR, site_is_new=_is_new)
UNSAVED_KEYS = [name for name in ("SECRET_KEY", "DEAL_KEY") if not env.given_key(name, DATA_DIR)]

# Where the site is

HOST = env.text("HOST", "127.0.0.1").strip("[]")
PORT = env.number("PORT", 8000, most=65535)
WEB_CONCURRENCY = env.number("WEB_CONCURRENCY", min(os.cpu_count() or 1, 8), most=256)
TRUSTED_PROXIES = env.trusted_proxies()

_host_names = env.host_names(HOST)
SITE_URL = env.site_url(default=f"http://{_host_names[0]}:{PORT}")
HTTPS = SITE_URL.startswith("https:")
_site_host, _ = split_domain_port(urlsplit(SITE_URL).netloc)
SITE_ALIASES = sorted(env.site_aliases(_site_host))
ALLOWED_HOSTS = [_site_host, *_host_names, "localhost", "127.0.0.1", "[::1]"]

# Django

INSTALLED_APPS = [
    "dailydeal.server",
    "dailydeal.groups",
    "dailydeal.daily",
    "dailydeal.puzzles",
    "dailydeal.solo",
    "dailydeal.tables",
    "dailydeal.tables.live",
    "dailydeal.felt",
    "dailydeal.push",
    "dailydeal.players",
    "accounts",
    "dailydeal.appearance",
    "dailydeal.appearance.static_files.SiteStaticFiles",
    "django_htmx",
]

# Every move pays for each of these, so the list is kept short.
MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",  # first, since every error page asks it
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "dailydeal.http.middleware.CompressPages",
    "dailydeal.http.middleware.page_headers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "dailydeal.appearance.languages.ChosenLanguage",
    "django.middleware.common.CommonMiddleware",
    "dailydeal.http.request.require_utf8",
    "dailydeal.http.errors.ProblemMiddleware",  # before any that reads a cookie
    "accounts.identity.remember_browser",
    "dailydeal.solo.cookie.carry_over",
    "dailydeal.tables.views.your_turn.remember_seats",
    "dailydeal.push.language.follow_language",
    "dailydeal.appearance.preferences.renew_preferences",
    "dailydeal.http.csrf.own_cookie",
    "dailydeal.http.csrf.restore_origin",
    "django.middleware.csrf.CsrfViewMiddleware",
]

ROOT_URLCONF = "config.urls"

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("pt-br", "Português"),
    ("fr", "Français"),
    ("de", "Deutsch"),
]
LOCALE_PATHS = [BASE_DIR / "locale"]
FORMAT_MODULE_PATH = "config.formats"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {"environment": "config.jinja.environment"},
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STATICFILES_FINDERS = [
    "dailydeal.appearance.static_files.BundleFinder",
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
STORAGES = {"staticfiles": {"BACKEND": "dailydeal.appearance.static_files.SiteStorage"}}
if DEBUG:
    STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}

# Holds the counts behind the rate limits.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

# Cookies and security

CSRF_COOKIE_SECURE = HTTPS  # only for `check --deploy`: accounts/cookies.py sets every cookie
CSRF_TRUSTED_ORIGINS = [SITE_URL]
CSRF_FAILURE_VIEW = "dailydeal.http.errors.csrf_failure"

SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
# These ask for HSTS on subdomains and for preloading, which would bind the host's other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_REFERRER_POLICY = "strict-origin"  # a path may be a private link
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None  # an error in plain http

DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 100
DATA_UPLOAD_MAX_NUMBER_FILES = 0

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "dailydeal.http.links.ScrubbingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "dailydeal": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # bad requests, which anyone can send
        "gunicorn.error": {"handlers": ["stderr"], "level": "WARNING", "propagate": False},
    },
}
