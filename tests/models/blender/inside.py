"""Runs inside Blender: imports each glTF file, checks and renders it, and exports it again."""
import json
import math
import sys
from pathlib import Path
from typing import Any

import bmesh
import bpy
import numpy
from mathutils import Vector

# Debian 12's Blender still uses this name, which Debian 12's NumPy has dropped.
vars(numpy).setdefault("bool", bool)

# Where erakit's usual view is, in radians and in radii of the unit.
TURN, TILT, DISTANCE = 0.6, 0.35, 4


def objects(kind: str) -> list[Any]:
    return [item for item in bpy.context.scene.objects if item.type == kind]


def points() -> list[Any]:
    graph = bpy.context.evaluated_depsgraph_get()
    posed = [item.evaluated_get(graph) for item in objects("MESH")]
    return [item.matrix_world @ vertex.co for item in posed for vertex in item.data.vertices]


def volume() -> float:
    """It is negative if the faces point inward."""
    mesh = bmesh.new()
    for item in objects("MESH"):
        mesh.from_mesh(item.data)
    return float(mesh.calc_volume(signed=True))


def set_pose(position: str) -> None:
    for armature in objects("ARMATURE"):
        armature.data.pose_position = position


def play(name: str) -> int:
    """Returns the last frame."""
    last = 0
    for armature in objects("ARMATURE"):
        action = armature.animation_data.nla_tracks[name].strips[0].action
        armature.animation_data.action = action
        last = max(last, int(action.frame_range[1]))
    return last


def lowest_points(name: str) -> list[float]:
    heights = []
    for frame in range(0, play(name) + 1, 2):
        bpy.context.scene.frame_set(frame)
        heights.append(min(point.z for point in points()))
    return heights


def render(rest: list[Any], path: Path) -> None:
    middle = Vector([(min(axis) + max(axis)) / 2 for axis in zip(*rest)])
    radius = max((point - middle).length for point in rest)
    level = math.cos(TILT)
    back = Vector((-math.sin(TURN) * level, -math.cos(TURN) * level, math.sin(TILT)))
    turned = back.to_track_quat("Z", "Y").to_euler()
    scene = bpy.context.scene
    bpy.ops.object.camera_add(location=middle + back * DISTANCE * radius, rotation=turned)
    scene.camera = bpy.context.object
    scene.camera.data.lens = 58
    bpy.ops.object.light_add(type="SUN", rotation=turned)
    bpy.context.object.data.energy = 3
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 6
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.film_transparent = True
    scene.render.resolution_x = scene.render.resolution_y = 360
    scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)


def animation_names(path: Path) -> list[str]:
    data = path.read_bytes()
    gltf = json.loads(data[20:20 + int.from_bytes(data[12:16], "little")])
    return [animation["name"] for animation in gltf["animations"]]


def take_through(path: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=str(path))
    exported = path.with_suffix(".blender.glb")
    bpy.ops.export_scene.gltf(filepath=str(exported))
    names = animation_names(path)
    assert set(names) <= set(animation_names(exported)), "an animation was lost"
    assert volume() > 0, "the faces point inward"

    set_pose("REST")
    rest = points()
    set_pose("POSE")
    heights = lowest_points("Walk")
    top = max(point.z for point in rest)
    print(f"unit {path.stem}: {len(names)} animations; {top:.2f} high, and while it walks its "
          f"lowest point is from {min(heights):.2f} to {max(heights):.2f}")
    play(names[0])
    bpy.context.scene.frame_set(0)
    render(rest, path.with_suffix(".blender.png"))


for argument in sys.argv[sys.argv.index("--") + 1:]:
    take_through(Path(argument).resolve())
