"""Bad input that a page can explain in its reader's language."""

from gabarito.core.errors import UserError
from gabarito.core.messages import ENGLISH, Message


class Refusal(UserError):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason(ENGLISH))
        self.reason = reason
