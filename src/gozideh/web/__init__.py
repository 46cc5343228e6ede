"""The web page and the JSON API. `gozideh.web.app:app` is the ASGI application."""

# Settings come by the environment, since any ASGI server may run the application.
HOSTS_VARIABLE = "GOZIDEH_ALLOW_HOST"
TIMEOUT_VARIABLE = "GOZIDEH_TIMEOUT"
TIMEOUT_SECONDS = 300
