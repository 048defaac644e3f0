"""Asks many D-Bus questions at once. Through libdbus, which takes a third of GDBus's time."""
from typing import Any, NamedTuple

import dbus

from desktop import PATIENCE

Address = tuple[str, str]


class Call(NamedTuple):
    address: Address
    interface: str
    method: str
    signature: str = ""
    arguments: tuple[object, ...] = ()


class Bus:
    def __init__(self, address: str) -> None:
        self._connection = dbus.bus.BusConnection(address)
        self._connection.set_exit_on_disconnect(False)

    def _send(self, call: Call, replies: list[Any]) -> Any:
        message = dbus.lowlevel.MethodCallMessage(*call.address, call.interface, call.method)
        message.set_auto_start(False)
        if call.arguments:
            message.append(*call.arguments, signature=call.signature)
        return self._connection.send_message_with_reply(message, replies.append, PATIENCE,
                                                        require_main_loop=False)

    def ask_all(self, calls: list[Call]) -> list[Any]:
        """The first value of each answer; None where the object is gone or has no such method."""
        replies: list[Any] = []
        for pending in [self._send(call, replies) for call in calls]:
            pending.block()
        return [None if isinstance(reply, dbus.lowlevel.ErrorMessage)
                else (reply.get_args_list() or [True])[0] for reply in replies]

    def ask(self, call: Call) -> Any:
        return self.ask_all([call])[0]

    def close(self) -> None:
        self._connection.close()
