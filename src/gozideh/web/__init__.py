"""The web page and the JSON API. `gozideh.web.app:app` is the ASGI application."""
