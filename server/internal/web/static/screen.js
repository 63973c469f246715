// Draws display.Canvas's triangles with WebGL, as the cabinet's sdlscreen does with SDL.

const [fewestPixels, mostPixels] = [640, 1920]; // along the longer side
const pageSize = 2048;
const vertexBytes = 20; // x, y, four bytes of colour, u, v

const vertexShader = `#version 300 es
  layout(location = 0) in vec2 at;
  layout(location = 1) in vec4 colour;
  layout(location = 2) in vec2 uv;
  uniform vec2 size;
  out vec4 tint;
  out vec2 place;
  void main() {
    gl_Position = vec4((at / size * 2. - 1.) * vec2(1, -1), 0, 1);
    tint = colour;
    place = uv;
  }`;

const fragmentShader = `#version 300 es
  precision highp float;
  uniform sampler2D page;
  in vec4 tint;
  in vec2 place;
  out vec4 pixel;
  void main() { pixel = texture(page, place) * tint; }`;

export class Screen {
  constructor(canvas) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false });
    if (!gl) throw new Error("there is no WebGL 2");
    this.gl = gl;
    this.size = gl.getUniformLocation(link(gl), "size");
    this.pages = [newPage(gl), newPage(gl)];
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 8);
    gl.vertexAttribPointer(2, 2, gl.FLOAT, false, vertexBytes, 12);
    [0, 1, 2].forEach((attribute) => gl.enableVertexAttribArray(attribute));
    gl.enable(gl.BLEND);
  }

  // fit matches the canvas to its place on the page, and returns it.
  fit() {
    const canvas = this.gl.canvas;
    const box = canvas.getBoundingClientRect();
    const longer = Math.max(box.width, box.height, 1);
    const zoom = Math.min(Math.max(longer * devicePixelRatio, fewestPixels), mostPixels) / longer;
    const [width, height] = [box.width, box.height].map((side) => Math.max(Math.round(side * zoom), 1));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return canvas;
  }

  clear(red, green, blue) {
    const gl = this.gl;
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    gl.uniform2f(this.size, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  patch(page, x, y, across, down, pixels) {
    const gl = this.gl;
    gl.bindTexture(gl.TEXTURE_2D, this.pages[page]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, across, down, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  draw(page, adding, vertices, indices) {
    const gl = this.gl;
    gl.bindTexture(gl.TEXTURE_2D, this.pages[page]);
    gl.blendFunc(gl.SRC_ALPHA, adding ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, indices.length / 4, gl.UNSIGNED_INT, 0);
  }
}

function link(gl) {
  const program = gl.createProgram();
  for (const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  return program;
}

function newPage(gl) {
  const page = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, page);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, pageSize, pageSize);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return page;
}
