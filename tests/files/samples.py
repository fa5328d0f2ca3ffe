VEX = {
    "id": "vex",
    "name": "Vex",
    "kind": "crew",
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
    "armour": 0,
}


def vex_with(**attributes):
    return VEX | {"attributes": VEX["attributes"] | attributes}
