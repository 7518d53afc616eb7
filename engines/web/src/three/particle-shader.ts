// A particle's flight has a closed form, so the shader can show any moment, past ones too.

export const VERTEX = /* glsl */ `
uniform float time;
attribute vec4 start;    // place, and time of birth
attribute vec4 launch;   // velocity, and lifetime
attribute vec4 tint;
attribute vec4 traits;   // size, look, age at which it lands, and a random number
attribute vec2 medium;   // terminal velocity upwards, and drag
varying vec4 vTint;
varying vec2 vCorner;
varying float vLook, vVariety;

void main() {
  float age = time - start.w, life = age / launch.w;
  float flown = min(age, traits.z), kept = exp(-medium.y * flown);
  vec3 terminal = vec3(0.0, medium.x, 0.0);
  vec3 place = start.xyz + terminal * flown + (launch.xyz - terminal) * (1.0 - kept) / medium.y;
  vec3 velocity = mix(terminal, launch.xyz, kept);
  float size = traits.x, look = traits.y, turn = 6.283 * traits.w;
  vec2 corner = position.xy;
  vTint = tint;
  if (look == STREAK) {
    vec2 along = (modelViewMatrix * vec4(velocity, 0.0)).xy * 0.012 + 1e-5;
    vec2 unit = normalize(along);
    corner = (along + unit * size) * corner.x + vec2(-unit.y, unit.x) * max(size, 0.008) * corner.y;
    vTint.a *= 1.0 - life * life;
  } else {
    if (look == CHIP) {
      turn += flown * mix(8.0, 30.0, traits.w);
      corner *= 0.6 * vec2(1.0, 0.25 + 0.6 * abs(sin(1.7 * turn)));
      vTint.rgb *= 0.6 + 0.7 * abs(cos(1.3 * turn));
    } else {
      turn += 0.5 * age * (traits.w - 0.5);
      place += 0.3 * size * age * sin(vec3(31.0, 17.0, 53.0) * traits.w + 1.3 * age);
      corner *= look == PUFF ? 0.35 + 1.1 * sqrt(life) : 0.8 - 0.5 * life;
      vTint.a *= 0.6 * smoothstep(0.0, 0.08, life) * (1.0 - life) * (1.0 - life);
    }
    corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner * size;
  }
  vCorner = position.xy;
  vLook = look;
  vVariety = traits.w;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(place, 1.0) + vec4(corner, 0.0, 0.0));
  if (age < 0.0 || life >= 1.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
`;

export const FRAGMENT = /* glsl */ `
varying vec4 vTint;
varying vec2 vCorner;
varying float vLook, vVariety;

void main() {
  float lumps = 0.12 * sin(4.0 * vCorner.x + 40.0 * vVariety) * sin(5.0 * vCorner.y + 23.0 * vVariety);
  float cover = 1.0 - smoothstep(0.1, 0.88, length(vCorner) + lumps);
  bool isChip = abs(vLook - CHIP) < 0.5;
  if (isChip) cover = step(abs(vCorner.x - 0.5 * vVariety * vCorner.y), 0.45 - 0.45 * vCorner.y);
  bool glows = !isChip && abs(vLook - PUFF) > 0.5;
  gl_FragColor = vec4(vTint.rgb * (glows ? 4.0 : 1.0), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  // Premultiplied, so that light adds and matter covers in the same draw.
  float alpha = clamp(cover * vTint.a, 0.0, 1.0);
  gl_FragColor = vec4(gl_FragColor.rgb * alpha, glows ? 0.4 * alpha : alpha);
}
`;
