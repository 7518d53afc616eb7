// FBX and OBJ files that are written out here, as text.
#include <numeric>

#include "cook/model/limits.hpp"
#include "formats/files/images.hpp"
#include "formats/gltf/fixtures.hpp"
#include "formats/import.hpp"
#include "support/mentions.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

struct Read {
    explicit Read(const std::filesystem::path& path) : scene(formats::read_scene(path, warnings)) {}

    Bounds bounds() const { return test::bounds_of(scene.meshes); }
    std::string said() const {
        return std::accumulate(warnings.begin(), warnings.end(), std::string());
    }

    cook::Warnings warnings;
    cook::Scene scene;
};

std::string png() {
    const formats::Bytes bytes = formats::encode_png(std::array<uint8_t, 4>{1, 2, 3, 255}, 1, 1);
    return {bytes.begin(), bytes.end()};
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    REQUIRE(text.find(old) != std::string::npos);
    for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

// A box of 1 x 2 x 4 with a corner at the origin, in quads.
const std::string obj = R"(mtllib car.mtl
o left door
usemtl red paint
v 0 0 0
v 0 0 4
v 0 2 0
v 0 2 4
v 1 0 0
v 1 0 4
v 1 2 0
v 1 2 4
vt 0.25 0.125
f 1/1 2/1 4/1 3/1
f 5/1 7/1 8/1 6/1
f 1/1 5/1 6/1 2/1
f 3/1 4/1 8/1 7/1
f 1/1 3/1 7/1 5/1
f -7/1 -3/1 -1/1 -5/1
)";

// The same box as the node "door" under "car", with a blend shape that moves one corner.
std::string fbx(const std::string& settings, const std::string& door = "") {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
	FBXHeaderVersion: 1003
	FBXVersion: 7400
}
GlobalSettings:  {
	Properties70:  {
		)" +
           settings + R"(
	}
}
Objects:  {
	Geometry: 1, "Geometry::box", "Mesh" {
		Vertices: *24 {
			a: 0,0,0,0,0,4,0,2,0,0,2,4,1,0,0,1,0,4,1,2,0,1,2,4
		}
		PolygonVertexIndex: *24 {
			a: 0,1,3,-3,4,6,7,-6,0,4,5,-2,2,3,7,-7,0,2,6,-5,1,5,7,-4
		}
		LayerElementMaterial: 0 {
			MappingInformationType: "AllSame"
			ReferenceInformationType: "IndexToDirect"
			Materials: *1 {
				a: 0
			}
		}
		Layer: 0 {
			LayerElement:  {
				Type: "LayerElementMaterial"
				TypedIndex: 0
			}
		}
	}
	Model: 2, "Model::car", "Null" {
		Version: 232
		Properties70:  {
		}
	}
	Model: 3, "Model::door", "Mesh" {
		Version: 232
		Properties70:  {
			)" +
           door + R"(
		}
	}
	Material: 4, "Material::paint", "" {
		ShadingModel: "phong"
		Properties70:  {
			P: "DiffuseColor", "Color", "", "A",0.5,0.25,0
		}
	}
	Texture: 5, "Texture::map", "" {
		FileName: "D:\art\paint.png"
		RelativeFilename: "..\..\art\paint.png"
	}
	Geometry: 6, "Geometry::crash", "Shape" {
		Indexes: *1 {
			a: 7
		}
		Vertices: *3 {
			a: 0,0,-1
		}
		Normals: *3 {
			a: 0,0,0
		}
	}
	Deformer: 7, "Deformer::shapes", "BlendShape" {
	}
	Deformer: 8, "SubDeformer::crash", "BlendShapeChannel" {
	}
}
Connections:  {
	C: "OO",2,0
	C: "OO",3,2
	C: "OO",1,3
	C: "OO",4,3
	C: "OP",5,4, "DiffuseColor"
	C: "OO",7,1
	C: "OO",8,7
	C: "OO",6,8
}
)";
}

const std::string in_metres = R"(P: "UnitScaleFactor", "double", "Number", "",100)";

}  // namespace

TEST_CASE("An OBJ gives its objects, polygons, UVs and materials") {
    const Folder folder;
    folder.write("car.mtl", "newmtl red paint\nKd 0.5 0 0\nd 0.25\n");
    const Read read(folder.write("car.obj", obj));
    CHECK(read.said().empty());
    const cook::Mesh& mesh = read.scene.meshes.at(0);
    CHECK(read.scene.nodes[mesh.part].name == "left door");
    CHECK(volume_of(mesh) == Approx(8));
    CHECK(mesh.uv0.at(0) == Vec2{0.25F, 0.875F});
    const cook::Material& material = read.scene.preview.materials[mesh.material];
    CHECK(material.name == "red paint");
    CHECK(material.base_color.x == 0.5F);
    CHECK(material.base_color.w == 0.25F);
}

TEST_CASE("An OBJ reads the same however it was saved, or the message names the cause") {
    const Folder folder;
    folder.write("car.mtl", "\xEF\xBB\xBFnewmtl red paint\r\n\tKd 0.5 0 0");
    for (const std::string& text :
         {"\xEF\xBB\xBF" + obj, replaced(obj, "\n", "\r\n"), replaced(obj, "\n", "\r"),
          replaced(obj, "\n", " \n\n  "), replaced(obj, "v ", "v\t"),
          replaced(obj, " 4\n", " 4.0E+0 # m\n"), replaced(obj, "2/1 ", "2/1 \\\r\n "),
          replaced(obj, "car.mtl", "C:\\art\\CAR.MTL"), obj.substr(0, obj.size() - 1)}) {
        INFO(text);
        const Read read(folder.write("My Car.OBJ", text));
        CHECK(volume_of(read.scene.meshes.at(0)) == Approx(8));
        CHECK(read.scene.preview.materials.at(0).base_color.x == 0.5F);
    }
    const auto reading = [&](const std::string& text) {
        return Read(folder.write("car.obj", text));
    };
    CHECK_THROWS_WITH(reading(std::string("\xFF\xFEv\0 \0", 6)), mentions("UTF-8"));
    CHECK_THROWS_WITH(reading("v 0 0 0\n"), mentions("no faces"));
    CHECK_THROWS_WITH(reading(replaced(obj, "8/1", "80/1")), mentions("out of range"));
    CHECK_THROWS_WITH(reading(replaced(obj, "v 1 2 4", "v 1 nan 4")), mentions("not finite"));
    CHECK_THROWS_WITH(reading(replaced(obj, "v 1 2 4", "v 1 2")), mentions("line 11"));
    CHECK_THAT(Read(folder.write("other.obj", replaced(obj, "car.mtl", "gone.mtl"))).said(),
               mentions("gone.mtl"));
}

TEST_CASE("An OBJ's texture is never opened by an absolute path") {
    const Folder folder;
    const Folder elsewhere;
    folder.write("car.mtl",
                 "newmtl red paint\nmap_Kd " + elsewhere.write("paint.png", png()).string());
    const auto path = folder.write("car.obj", obj);
    CHECK(Read(path).scene.preview.images.empty());
    CHECK_THAT(Read(path).said(), mentions("is missing"));
    folder.write("paint.png", png());
    CHECK(Read(path).scene.preview.images.size() == 1);
    CHECK(Read(path).scene.files.size() == 3);
}

TEST_CASE("An FBX gives its nodes, unit, up axis and materials") {
    const Folder folder;
    const Read inches(
        folder.write("car.fbx", fbx(R"(P: "UnitScaleFactor", "double", "Number", "",2.54
		P: "UpAxis", "int", "Integer", "",2)")));
    CHECK(inches.bounds().size().z == Approx(4 * 0.0254));
    CHECK(inches.scene.up == WRECK_AXIS_POSITIVE_Z);
    const cook::Node& node = inches.scene.nodes[inches.scene.meshes.at(0).part];
    CHECK(node.name == "door");
    CHECK(inches.scene.nodes.at(node.parent).name == "car");
    CHECK(inches.scene.preview.materials.at(0).base_color.y == 0.25F);
    CHECK_THAT(inches.said(), mentions("paint.png"));

    folder.write("paint.png", png());
    const Read centimetres(folder.write("car.fbx", fbx("")));
    CHECK(centimetres.bounds().size().z == Approx(0.04));
    CHECK(centimetres.scene.preview.materials.at(0).base_color_map.texture == 0);
}

TEST_CASE("An FBX's node turns about its pivot, which becomes its origin") {
    const Folder folder;
    const Read read(
        folder.write("car.fbx", fbx(in_metres, R"(P: "RotationPivot", "Vector3D", "Vector", "",1,0,4
			P: "Lcl Translation", "Lcl Translation", "", "A",10,0,0
			P: "Lcl Rotation", "Lcl Rotation", "", "A",0,180,0)")));
    CHECK(read.scene.nodes.size() == 2);
    CHECK(distance(read.scene.nodes.back().origin, {11, 0, 4}) < 1e-5F);
    CHECK(distance(read.bounds().low, {11, 0, 4}) < 1e-5F);
    CHECK(distance(read.bounds().high, {12, 2, 8}) < 1e-5F);
}

TEST_CASE("An FBX's blend shape is a crash mesh, in a mirrored node too") {
    const Folder folder;
    const Read read(folder.write(
        "car.fbx", fbx(in_metres, R"(P: "Lcl Scaling", "Lcl Scaling", "", "A",1,1,-2)")));
    const cook::Mesh& mesh = read.scene.meshes.at(0);
    CHECK(volume_of(mesh) == Approx(16));
    REQUIRE(mesh.shapes[0].size() == mesh.positions.size());
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const bool moves = distance(mesh.positions[i], {1, 2, -8}) < 1e-5F;
        CHECK(distance(mesh.shapes[0][i], {0, 0, moves ? 2.0F : 0}) < 1e-5F);
    }
}

TEST_CASE("An FBX that cannot be read says why") {
    const Folder folder;
    const std::string good = fbx(in_metres);
    const auto reading = [&](const std::string& text) {
        return Read(folder.write("car.fbx", text));
    };
    CHECK_THROWS_WITH(reading(replaced(good, "7400", "6100")),
                      mentions("ASCII FBX 6.1") && mentions("export"));
    CHECK_THROWS_WITH(reading(obj), mentions("not an FBX"));
    CHECK_THROWS_WITH(reading(replaced(good, "\"OO\",2,0", "\"OO\",2,3")), mentions("cycle"));
    CHECK_THROWS_WITH(reading(good + std::string(cook::max_depth + 1, '{')), mentions("nested"));
    for (size_t length = 0; length < good.rfind('}'); length += 37) {
        CHECK_THROWS_AS(reading(good.substr(0, length)), cook::Error);
    }
}

TEST_CASE("Other people's FBX and OBJ files are read, or refused by their version", "[shared]") {
    const auto cars = shared_file("cars/");
    if (!cars) return;
    const Vec3 police = Read(*cars + "police/Cop.fbx").bounds().size();
    CHECK(std::max(police.y, police.z) == Approx(4).margin(1));
    const Read liftback(*cars + "liftback/meshes/Hybrid.obj");
    CHECK(liftback.scene.preview.images.size() >= 2);
    CHECK_THAT(liftback.said(), !mentions("missing"));
    CHECK_THROWS_WITH(Read(*cars + "bigrig/bigrig.fbx"), mentions("FBX 6.1"));
}
