"""Takes the server's port, or finds out who has it."""

import errno
import json
import socket
from http.client import HTTPConnection, HTTPException

from textforensics.errors import InputError
from textforensics.server import HOST

_OTHER_PORT = "Choose another with --port, and set the same one in the extension's options."


def listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise InputError(f"Port {port} cannot be used: {error.strerror}. {_OTHER_PORT}") from error
        if version := running_version(port):
            raise InputError(
                f"Port {port} is in use: Text Forensics {version} is already running at http://{HOST}:{port}/."
            ) from error
        raise InputError(f"Port {port} is in use by another program. {_OTHER_PORT}") from error
    # Without this a small reply on a kept-alive connection waits 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def running_version(port: int) -> str | None:
    """The version of the Text Forensics server on the port, if that is what answers."""
    connection = HTTPConnection(HOST, port, timeout=3)
    try:
        connection.request("GET", "/api/v1/health")
        health = json.loads(connection.getresponse().read(1000))
        return str(health["version"]) if health["name"] == "textforensics" else None
    except (OSError, HTTPException, ValueError, KeyError, TypeError):
        return None
    finally:
        connection.close()
