"""The pages' private routes about the server itself: who owns it, and what the owner may do."""

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from gamenight.core.jsontypes import Json
from gamenight.server.http.auth import COOKIE_SECONDS, Device, IsOwner, Links, TheTables
from gamenight.server.network.addresses import Addresses
from gamenight.server.network.owner import Owner
from gamenight.server.refusals import Refusal

router = APIRouter(prefix="/api/_page", include_in_schema=False)


class OwnerKey(BaseModel):
    key: str


class WhichUrl(BaseModel):
    url: str | None = None


async def _require_owner(is_owner: IsOwner) -> None:
    if not is_owner:
        raise Refusal(403, "Only the server's owner can do that.")


_FOR_THE_OWNER = [Depends(_require_owner)]


@router.get("/server")
async def server(request: Request, response: Response, _: Device) -> Json:
    addresses: Addresses = request.app.state.addresses
    shared, is_owner = Links(request).shared, request.scope["guest"] is None
    if is_owner:
        _remember_owner(request, response)
    return {
        "url": shared,
        "owner": is_owner,
        "can_open_lan": shared is None and is_owner,
        "lan_urls": addresses.lan_urls if is_owner and not addresses.public_url else [],
    }


@router.post("/owner")
async def prove_owner(body: OwnerKey, request: Request, response: Response) -> Json:
    if not (request.scope["loopback"] and request.app.state.owner.accepts(body.key)):
        raise Refusal(
            403,
            "That link does not make this browser the server's owner. You can still play."
            " The right link is in gamenight's terminal, and works only on its computer.",
        )
    _remember_owner(request, response)
    return {"key": request.app.state.owner.key}


@router.post("/lan", dependencies=_FOR_THE_OWNER)
async def open_to_lan(
    request: Request, response: Response, device: Device, body: WhichUrl | None = None
) -> Json:
    """With a `url`, links and QR codes name that one of the server's addresses from now on."""
    addresses: Addresses = request.app.state.addresses
    await addresses.open_to_lan()
    if body and body.url is not None:
        addresses.prefer(body.url)
    return await server(request, response, device)


@router.get("/guest-rules", dependencies=_FOR_THE_OWNER)
def guest_rules(tables: TheTables) -> list[Json]:
    return tables.saved_rules.of_guests()


@router.delete("/guest-rules", dependencies=_FOR_THE_OWNER)
@router.delete("/guest-rules/{key}", dependencies=_FOR_THE_OWNER)
def delete_guest_rules(tables: TheTables, key: str | None = None) -> list[Json]:
    tables.saved_rules.delete_of_guests(key)
    return guest_rules(tables)


def _remember_owner(request: Request, response: Response) -> None:
    owner: Owner = request.app.state.owner
    response.set_cookie(
        owner.cookie_name, owner.key, COOKIE_SECONDS, path="/api", httponly=True, samesite="strict"
    )
