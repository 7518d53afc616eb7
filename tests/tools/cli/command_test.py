"""The wreck command, run as a user runs it. WRECK names the program."""

import base64
import contextlib
import json
import os
import signal
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SHARED = os.environ.get("WRECK_TEST_DATA", "")
PNG = base64.b64decode(  # one grey pixel
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
)


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def wreck(self, *arguments, status=0):
        done = subprocess.run(
            [os.environ["WRECK"], *arguments], cwd=self.folder, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *arguments):
        return json.loads(self.wreck(*arguments, "--json").stdout)


class Command(InFolder):
    def test_a_cooked_file_crashes_as_its_source_does(self):
        cooked = self.report("cook", "-o", "my car.wreck")
        self.assertGreaterEqual(sum(part["kind"] != "body" for part in cooked["parts"]), 40)
        direct = self.report("crash", "--scenario", "Side-Pole")
        self.assertEqual(direct, self.report("crash", "my car.wreck", "--scenario=side-pole"))
        for field in ("forward", "length", "triangles", "warnings"):
            self.assertEqual(direct[field], cooked[field])
        loose = {part["name"] for part in direct["parts"] if part["attachment"] == "loose"}
        self.assertIn("door_left", loose)
        self.assertEqual(loose, {e["part"] for e in direct["events"] if e["type"] == "loosened"})
        other = self.report("crash", "my car.wreck", "--scenario=side-pole", "--speed=33")
        self.assertNotEqual(direct["state_hash"], other["state_hash"])

    def test_import_options_reach_the_sample_car(self):
        (self.folder / "heavy.json").write_text('{"mass": 2500}')
        plain = self.report("inspect")
        changed = self.report("inspect", "--length", "3", "--config", "heavy.json")
        self.assertAlmostEqual(changed["length"], 3, places=3)
        self.assertAlmostEqual(changed["mass"], 2500, places=0)
        self.assertEqual(*({(p["name"], p["kind"]) for p in r["parts"]} for r in (plain, changed)))

    def test_an_import_option_leaves_the_rest_of_the_sample_car_alone(self):
        plain = self.report("crash", "--scenario=pole")
        same = self.report("crash", "--scenario=pole", "--forward=+z")
        self.assertAlmostEqual(same["triangles"] / plain["triangles"], 1, delta=0.005)
        for name, health in plain["health"].items():
            self.assertAlmostEqual(same["health"][name], health, delta=0.02)

    def test_the_sample_cars_hinges_follow_its_length(self):
        def hinge(length):
            self.wreck("inspect", f"--length={length}", "--write-config=car.json")
            config = json.loads((self.folder / "car.json").read_text())
            return config["parts"]["door_left"]["joint"]["anchor"]

        for large, small in zip(hinge(4), hinge(1)):
            self.assertAlmostEqual(large / 4, small, places=3)

    def test_the_picture_needs_no_display(self):
        self.wreck("crash", "--scenario", "pole", "--png", "pole.png")
        picture = (self.folder / "pole.png").read_bytes()
        self.assertEqual(struct.unpack_from(">II", picture, 16), (1800, 800))
        self.assertGreater(len(picture), 300_000)

    def test_bad_usage_is_status_2(self):
        for extra in ("--speed=nan", "--speed=-5", "--hz=0", "--forward=q", "--length=0", "--what"):
            self.wreck("crash", "--scenario=wall", extra, status=2)
        self.assertIn("side-pole", self.wreck("crash", "--scenario=tree", status=2).stderr)
        self.wreck("inspect", "--forward=+y", "--up=-y", status=2)
        self.wreck("cook", status=2)
        self.wreck(status=2)

    def test_a_failed_run_names_the_file_and_changes_nothing(self):
        before = {"out.glb": "precious", "bad.wreck": "WRECKCAR and no more", "bad.gltf": "{"}
        for name, text in before.items():
            (self.folder / name).write_text(text)
        for culprit, arguments in [
            ("bad.wreck", ["bad.wreck"]),
            ("bad.gltf", ["bad.gltf"]),
            ("absent.glb", ["absent.glb"]),
            ("nowhere/x.png", ["--png", "nowhere/x.png"]),
            ("out.glb", ["out.glb"]),
        ]:
            done = self.wreck("crash", "--scenario=wall", "--out=out.glb", *arguments, status=1)
            self.assertIn(culprit, done.stderr)
            self.assertEqual(done.stdout, "")
        self.assertEqual({f.name: f.read_text() for f in self.folder.iterdir()}, before)


class Files(InFolder):
    """What a run does to the files around it, on a model small enough to cook at once."""

    def setUp(self):
        super().setUp()
        corners = [(x, y, z) for x in (-0.9, 0.9) for y in (0, 1.2) for z in (-2.2, 2.2)]
        faces = ["1 2 4 3", "5 7 8 6", "1 5 6 2", "3 4 8 7", "1 3 7 5", "2 6 8 4"]
        lines = ["mtllib car.mtl", "usemtl paint", *(f"v {x} {y} {z}" for x, y, z in corners)]
        self.given = {
            "car.obj": "\n".join(lines + [f"f {face}" for face in faces]).encode(),
            "car.mtl": b"newmtl paint\nmap_Kd paint.png\n",
            "paint.png": PNG,
            "rust.png": PNG,
            "car.json": b'{"materials": {"paint": {"damage_color": "rust.png"}}}',
        }
        for name, data in self.given.items():
            (self.folder / name).write_bytes(data)

    def assert_unchanged(self):
        self.assertEqual({f.name: f.read_bytes() for f in self.folder.iterdir()}, self.given)

    def test_no_output_replaces_a_file_that_the_run_read(self):
        for name in self.given:
            for command in (["cook", "-o"], ["inspect", "--png"], ["inspect", "--write-config"]):
                done = self.wreck(*command, f"./{name}", "car.obj", "--config=car.json", status=1)
                self.assertIn("already reads", done.stderr)
        self.wreck("fracture", "car.obj", "--png=paint.png", status=1)
        self.wreck("cook", "--crash-mesh=car.obj", "-o", "car.mtl", status=1)
        self.assert_unchanged()

    def test_a_gltfs_buffer_is_an_input_too(self):
        self.wreck("cook", "car.obj", "--gltf=car.glb", "-o", "car.wreck")
        glb = (self.folder / "car.glb").read_bytes()
        end = 20 + struct.unpack_from("<I", glb, 12)[0]
        model = json.loads(glb[20:end])
        model["buffers"][0]["uri"] = "car.bin"
        (self.folder / "car.gltf").write_text(json.dumps(model))
        (self.folder / "car.bin").write_bytes(glb[end + 8 :])
        self.assertIn("already", self.wreck("cook", "car.gltf", "-o", "car.bin", status=1).stderr)
        self.assertEqual((self.folder / "car.bin").read_bytes(), glb[end + 8 :])

    def test_a_report_that_cannot_be_written_fails_the_run(self):
        reader, writer = os.pipe()
        os.close(reader)
        for arguments in (["cook", "car.obj", "-o", "car.wreck", "--json"], ["--version"]):
            command = [os.environ["WRECK"], *arguments]
            done = subprocess.run(command, cwd=self.folder, stdout=writer, stderr=subprocess.PIPE)
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"standard output", done.stderr)
        os.close(writer)
        self.assert_unchanged()

    def test_an_interrupted_run_leaves_no_file(self):
        # A full pipe holds the run at its report, when its outputs are drafts on the disk.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(writer, bytes(4096))
        os.set_blocking(writer, True)
        command = [os.environ["WRECK"], "cook", "car.obj", "-o", "car.wreck", "--json"]
        with subprocess.Popen(command, cwd=self.folder, stdout=writer, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None and not self.has_draft():
                time.sleep(0.01)
            run.terminate()
        os.close(reader)
        os.close(writer)
        self.assertEqual(run.returncode, -signal.SIGTERM)
        self.assert_unchanged()

    def has_draft(self):
        with contextlib.suppress(FileNotFoundError):
            return any(f.stat().st_size for f in self.folder.glob("*.tmp"))
        return False

    def test_overlapping_uvs_are_a_note_of_inspect_and_no_warning(self):
        self.assertNotIn("UVs overlap", self.wreck("cook", "car.obj", "-o", "car.wreck").stderr)
        self.assertIn("UVs overlap", self.wreck("inspect", "car.obj").stdout)


@unittest.skipUnless(SHARED, "WRECK_TEST_DATA does not name the folder with other people's cars")
class Shared(InFolder):
    """Crashes measured from the exported geometry alone, by a tool that is not ours."""

    def cook(self, model, *options):
        self.wreck("cook", f"{SHARED}/cars/{model}", "-o", "car.wreck", *options)
        self.wreck("crash", "car.wreck", "--scenario=none", "--out=before.glb")

    def measure(self, scenario, *options):
        self.wreck("crash", "car.wreck", "--scenario", scenario, "--out=after.glb", *options)
        tool = [sys.executable, f"{SHARED}/tools/measure_dent.py", "before.glb", "after.glb"]
        measured = json.loads(subprocess.check_output(tool, cwd=self.folder))
        self.assertEqual(measured["seam_gap"], 0)
        return measured

    def test_other_cars_crush_as_real_ones_do(self):
        for model in ("coupe/vehicle_example.gltf", "beetle/Beetle.glb"):
            with self.subTest(model):
                self.cook(model, "--length=4.5")
                self.assertTrue(0.2 <= self.measure("wall", "--speed=40")["front_mean"] <= 0.3)
                wall = self.measure("wall")
                self.assertTrue(0.39 <= wall["front_mean"] <= 0.58)
                self.assertAlmostEqual(wall["nose_width_ratio"], 1, delta=0.08)
                self.assertLess(wall["normal_error_median_deg"], 8)
                self.assertLess(wall["normal_error_p95_deg"], 40)
                wedge = self.measure("pole")["front_profile"]
                self.assertLess(max(wedge[0], wedge[-1]), 0.4 * wedge[3])
                self.assertTrue(0.29 <= self.measure("side-pole")["left_max"] <= 0.42)

    def test_a_scrape_marks_one_side_whatever_the_uvs(self):
        for model in ("toy-truck/vehicle-truck-red.glb", "coupe/vehicle_example.gltf"):
            with self.subTest(model):
                self.cook(model)
                scrape = self.measure("scrape")
                self.assertGreaterEqual(scrape["paint_left_max"], 0.5)
                self.assertEqual(scrape["paint_right_max"], 0)
                self.assertLess(scrape["moved_max"], 0.03)


if __name__ == "__main__":
    unittest.main()
