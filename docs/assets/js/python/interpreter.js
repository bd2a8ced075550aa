// Starts CPython through its C API, gives it its modules, and passes text in and out.
//
// It is the same for both interpreters. Only their hosts differ: lean-host.js and whole-host.js.
// The build and the tests run these three files under Node, so none of them imports another.

/**
 * @typedef {(imports: Record<string, Function>, linked: (c: C) => void) => Promise<Host>} Link
 *   Makes an interpreter that uses these imports, and calls `linked` before any of its code runs.
 * @typedef {any} C An interpreter's exports. The lean one has only those that `lean.py` lists.
 * @typedef {object} Host
 * @property {() => void} [started] Called once Python is up.
 * @property {() => void} raised Called when Python has raised an exception that nothing caught.
 * @typedef {Map<string, Uint8Array>} Part Its files, by path.
 * @typedef {(name: string) => Promise<Part>} FetchPart
 */

// With this seed, sets keep the order that the build recorded. Another can reach code that was cut.
const ENVIRONMENT = ["PYTHONHASHSEED=0", "PYTHONHOME=/", "PYTHON_COLORS=0", "LANG=C.UTF-8"];
const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
const decode = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/**
 * The random bytes of one request. When it is made again it gets the same, or else dice that
 * lead to a trap or to a missing part would be thrown again, and so come up too seldom.
 */
export class Luck {
  /** @type {Map<string, Uint8Array>} */
  #drawn = new Map();
  /** @type {number[]} By size, so that a module which seeds itself on import moves no die. */
  #counts = [];

  rewind() {
    this.#counts = [];
  }

  /** @param {number} size */
  draw(size) {
    const key = `${size} ${(this.#counts[size] = (this.#counts[size] ?? 0) + 1)}`;
    const bytes = this.#drawn.get(key) ?? crypto.getRandomValues(new Uint8Array(size));
    this.#drawn.set(key, bytes);
    return bytes;
  }
}

/**
 * Open a part that `packing.py` has made.
 * @param {BodyInit} packed
 * @returns {Promise<Part>}
 */
export async function unpack(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(0x0a) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(decode(bytes.subarray(0, at)));
  return new Map(Object.entries(sizes).map(([path, n]) => [path, bytes.subarray(at, (at += n))]));
}

export class Interpreter {
  /** @type {C} */
  #c;
  /** @type {Host | undefined} */
  #host;
  #luck = new Luck();
  /** @type {number[]} CPython's `struct _frozen` for each module, end to end. */
  #modules = [];

  /**
   * @param {Link} link
   * @param {string[]} [settings] More of Python's environment.
   */
  async link(link, settings = []) {
    const imports = this.#imports([...ENVIRONMENT, ...settings]);
    this.#host = await link(imports, (c) => (this.#c = c));
    this.#put(this.#c.Py_NoSiteFlag.value, 1);
    return this;
  }

  /** Start on the modules that it has: those of a part, or stock Pyodide's own. */
  initialise() {
    this.#c.Py_InitializeEx(0);
  }

  /** @param {Part} core What every request needs, from `importlib` up. */
  startRollers(core) {
    this.add(core);
    this.initialise();
    const homes = decode(/** @type {Uint8Array} */ (core.get("homes.txt")));
    if (this.call("runtime_loader", "start", homes) === null)
      throw new Error("The rollers did not load.");
    this.#host?.started?.();
    return this;
  }

  /**
   * A part's modules become frozen modules, which CPython imports straight from memory.
   * @param {Part} part
   */
  add(part) {
    for (const [path, code] of part) {
      const [, name, isPackage] = /^(.*?)(\/__init__)?\.pyc$/.exec(path) ?? [];
      if (!name) continue;
      const nameAt = this.#store(encode(name.replaceAll("/", ".")));
      this.#modules.push(nameAt, this.#store(code), code.length, isPackage ? 1 : 0);
    }
    const table = this.#store(new Uint8Array(Uint32Array.from([...this.#modules, 0]).buffer));
    // Of CPython's lists of frozen modules, this is the one that it always searches, and first.
    this.#put(this.#c._PyImport_FrozenBootstrap.value, table);
  }

  /**
   * Call a function of runtime_loader.py, fetching each part that it turns out to need.
   * @param {string} name
   * @param {string[]} texts
   * @param {FetchPart} fetchPart
   */
  async run(name, texts, fetchPart, luck = new Luck()) {
    this.#luck = luck;
    for (;;) {
      luck.rewind();
      const reply = this.call("runtime_loader", name, ...texts);
      if (!reply?.startsWith("?")) return reply;
      this.add(await fetchPart(reply.slice(1)));
      this.call("runtime_loader", "arrived", reply.slice(1));
    }
  }

  /**
   * Call a Python function that takes and returns text.
   * @param {string} home The module that holds the function.
   * @param {string} name
   * @param {string[]} texts
   * @returns {string | null} Null if it raised.
   */
  call(home, name, ...texts) {
    const c = this.#c;
    const convert = (/** @type {(chars: number) => number} */ make, /** @type {string} */ text) => {
      const chars = this.#store(encode(text));
      const object = make(chars);
      c.free(chars);
      return object;
    };
    const owner = convert(c.PyImport_ImportModule, home);
    const callable = owner && convert((chars) => c.PyObject_GetAttrString(owner, chars), name);
    const given = c.PyTuple_New(texts.length);
    texts.forEach((text, at) =>
      c.PyTuple_SetItem(given, at, convert(c.PyUnicode_FromString, text)),
    );
    const result = callable && c.PyObject_CallObject(callable, given);
    const chars = result && c.PyUnicode_AsUTF8(result);
    const bytes = this.#memory(chars);
    const text = chars ? decode(bytes.subarray(0, bytes.indexOf(0))) : null;
    if (!chars) this.#host?.raised();
    for (const object of [owner, callable, given, result]) c.Py_DecRef(object);
    return text;
  }

  /**
   * What both hosts must answer alike.
   * @param {string[]} environment
   */
  #imports(environment) {
    const lines = environment.map((line) => encode(`${line}\0`));
    /** @type {Function[]} */
    const functions = [];
    /** @type {Record<string, (...given: number[]) => number>} */
    const imports = {
      random_get: (at, size) => (this.#memory(at).set(this.#luck.draw(size)), 0),
      environ_sizes_get: (countAt, sizeAt) => {
        this.#put(countAt, lines.length);
        this.#put(
          sizeAt,
          lines.reduce((sum, line) => sum + line.length, 0),
        );
        return 0;
      },
      environ_get: (listAt, at) => {
        lines.forEach((line, index) => {
          this.#put(listAt + 4 * index, at);
          this.#memory(at).set(line);
          at += line.length;
        });
        return 0;
      },
      // CPython calls C functions with more arguments than they take, which only JavaScript allows.
      _PyEM_TrampolineCall_JS: (slot, first, second, third) =>
        (functions[slot] ??= this.#c.__indirect_function_table.get(slot))(first, second, third),
    };
    return imports;
  }

  /** @param {number} from */
  #memory(from) {
    return new Uint8Array(this.#c.memory.buffer, from >>> 0);
  }

  /**
   * @param {number} at
   * @param {number} word
   */
  #put(at, word) {
    new Uint32Array(this.#c.memory.buffer)[at >>> 2] = word;
  }

  /**
   * Copy bytes into Python's memory, with a zero after them.
   * @param {Uint8Array} bytes
   * @returns {number} Their address.
   */
  #store(bytes) {
    const at = this.#c.malloc(bytes.length + 1);
    if (!at) throw new RangeError("Python is out of memory.");
    this.#memory(at).set(bytes);
    this.#memory(at)[bytes.length] = 0;
    return at;
  }
}
