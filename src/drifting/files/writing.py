"""Data as a file that people can read and edit."""

import yaml


def as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)
