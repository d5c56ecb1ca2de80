"""town_to_json.py town.yaml town.json: the maps and links that a demo draws, since Godot reads JSON and not YAML."""

import json
import pathlib
import sys

try:
    import yaml
except ImportError:
    sys.exit("town_to_json.py: the Saltmere demo needs PyYAML, which is Debian's python3-yaml")

town = yaml.safe_load(pathlib.Path(sys.argv[1]).read_bytes())
pathlib.Path(sys.argv[2]).write_text(json.dumps({key: town[key] for key in ("maps", "links")}), encoding="utf-8")
