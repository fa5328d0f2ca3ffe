from tests.files.samples import VEX

LURKER = {**VEX, "id": "lurker", "name": "Lurker", "kind": "baddie"}
HACK = {"who": "vex", "attributes": ["brain", "eyes"]}
