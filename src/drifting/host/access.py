"""Who may sit at a table. It holds only the hashes of tokens, and is never exported."""

import base64
import hashlib
import hmac
import secrets
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

TOKENS_PER_SEAT = 50  # the lobby mints one at each visit, and the oldest lapses
_CLAIM_SECONDS = 15 * 60
_UNATTENDED_SECONDS = 10


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Tokens are random and long, so a quick hash is enough."""
    return hashlib.blake2s(as_bytes(token), digest_size=16).hexdigest()


def derived(secret: str, *purpose: str) -> str:
    """A key that can be shown again after a restart, and on any server, without being stored."""
    digest = hmac.digest(secret.encode(), " ".join(purpose).encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:18]).decode()


@dataclass(frozen=True)
class Claim:
    """Someone who says that they were here before. Their token becomes the seat's if the owner agrees."""

    id: str
    seat: str
    token_hash: str
    word: str
    made: float  # or, if it is attended, last renewed
    attended: bool = False
    granted: bool = False  # and not yet taken up

    @property
    def lapses(self) -> float:
        return self.made + _CLAIM_SECONDS

    @property
    def shown_until(self) -> float:
        """An attended claim is off the owner's screen for as long as its phone is silent."""
        if self.granted:
            return 0
        return self.made + _UNATTENDED_SECONDS if self.attended else self.lapses


@dataclass(frozen=True)
class Access:
    invite_seed: str = field(default_factory=new_id)
    seats: dict[str, str] = field(default_factory=dict)  # by token hash, oldest first
    claims: tuple[Claim, ...] = ()
    locked: bool = False  # the invite makes no new seat

    def invite(self, secret: str) -> str:
        return derived(secret, "invite", self.invite_seed)

    def knows(self, token_hash: str) -> bool:
        return token_hash in self.seats or any(claim.token_hash == token_hash for claim in self.claims)

    def admitting(self, seat: str, token_hash: str) -> "Access":
        lapsed = [each for each, its_seat in self.seats.items() if its_seat == seat][: 1 - TOKENS_PER_SEAT]
        kept = {each: its_seat for each, its_seat in self.seats.items() if each not in lapsed}
        return replace(self, seats={**kept, token_hash: seat})

    def without(self, seat: str) -> "Access":
        return replace(
            self,
            seats={each: its_seat for each, its_seat in self.seats.items() if its_seat != seat},
            claims=tuple(claim for claim in self.claims if claim.seat != seat),
        )


_ACCESS = TypeAdapter(Access)
dump_access = _ACCESS.dump_json
load_access = _ACCESS.validate_json


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
