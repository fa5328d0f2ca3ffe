VEX = {
    "id": "vex",
    "name": "Vex",
    "attributes": {
        "brain": 9,
        "skin": 3,
        "arms": 2,
        "fingers": 8,
        "legs": 5,
        "eyes": 7,
        "mouth": 6,
        "heart": 5,
    },
    "specialties": ["hacking", "pistols", "lying"],
    "flaws": ["zero-g", "heights"],
    "weapons": [{"name": "pistol", "size": "small", "type": "ranged"}],
}
LURKER = {**VEX, "id": "lurker", "name": "Lurker", "kind": "baddie"}
HACK = {"who": "vex", "attributes": ["brain", "eyes"]}
