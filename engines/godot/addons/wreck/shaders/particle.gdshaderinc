// A particle's whole flight. Its instance's transform is not one: the columns are its velocity, then
// its birth, life and size, then its kind, a random number and the ground's height, then its origin.
#include "color.gdshaderinc"

uniform float clock;
uniform float metre = 1.0;

const int SPARKS = 0;
const int METAL = 1;
const int GLASS = 2;
const int MUD = 4;
const int WATER = 5;
const int FIRE = 8;

// For each kind: its weight, which is negative for what is hotter than the air; its drag, per
// second; and its swirl.
const vec3 BEHAVIOURS[11] = {
	vec3(1.0, 1.1, 0.0), vec3(1.0, 0.5, 0.0), vec3(1.0, 0.4, 0.0), vec3(0.02, 2.4, 0.7),
	vec3(1.0, 0.4, 0.0), vec3(1.0, 0.8, 0.0), vec3(-0.13, 1.3, 0.9), vec3(-0.15, 2.2, 1.3),
	vec3(-0.35, 2.5, 0.8), vec3(-0.05, 3.0, 1.0), vec3(0.0, 4.0, 0.0)
};

struct Particle {
	int kind;
	float age;
	float spent; // 0 to 1
	float size; // 0 once it is dead
	float variety;
	float ground;
};

Particle particle_of(mat4 data) {
	float age = max(clock - data[1].x, 0.0);
	return Particle(int(data[2].x + 0.5), age, min(age / data[1].y, 1.0),
			age < data[1].y ? data[1].z : 0.0, data[2].y, data[2].z);
}

// The exact solution for a steady pull and linear drag, and some eddies.
vec3 flight(mat4 data, float time) {
	vec3 behaviour = BEHAVIOURS[int(data[2].x + 0.5)];
	vec3 terminal = vec3(0.0, -9.81 * metre * behaviour.x / behaviour.y, 0.0);
	vec3 phase = data[2].y * vec3(41.0, 67.0, 89.0);
	vec3 eddy = (sin(phase + time * vec3(2.3, 1.7, 1.9)) - sin(phase)) * vec3(0.5, 0.2, 0.5);
	return data[3].xyz + terminal * time + eddy * behaviour.z * data[1].z +
			(data[0].xyz - terminal) * (1.0 - exp(-behaviour.y * time)) / behaviour.y;
}

vec2 turned(vec2 corner, float angle) {
	return corner * cos(angle) + vec2(-corner.y, corner.x) * sin(angle);
}

// Soft blotches from 0 to 1.
float billow(vec2 place) {
	vec2 warped = place + 0.6 * sin(1.7 * place.yx + 1.3 * sin(place));
	return 0.5 + 0.3 * sin(1.9 * warped.x) * sin(2.3 * warped.y) +
			0.2 * sin(4.7 * warped.x + 1.0) * sin(4.1 * warped.y);
}
