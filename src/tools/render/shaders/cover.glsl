// One triangle that covers the viewport.
#include "view.glsl"
VARYING vec2 place;  // -1 to 1

#ifdef VERTEX
void main() {
    place = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    gl_Position = vec4(place, 1, 1);
}
#else
out vec4 result;
#endif
