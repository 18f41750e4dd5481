from django.urls import include, path

from dailydeal.server.health import healthz

# Tried in order, so the busiest come first.
urlpatterns = [
    path("", include("dailydeal.daily.urls")),
    path("", include("dailydeal.solo.urls")),
    path("", include("dailydeal.tables.urls")),
    path("", include("dailydeal.groups.urls")),
    path("", include("dailydeal.accounts.urls")),
    path("", include("dailydeal.felt.urls")),
    path("", include("dailydeal.look.urls")),
    path("healthz", healthz, name="healthz"),
]

handler400 = "dailydeal.web.errors.bad_request"
handler403 = "dailydeal.web.errors.forbidden"
handler404 = "dailydeal.web.errors.not_found"
handler500 = "dailydeal.web.errors.server_error"
