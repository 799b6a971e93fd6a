// A file system in memory, with the calls of Node's that Go's package syscall makes.
// It is the first part of every worker, since wasm_exec.js looks for it as it loads.
"use strict";

const disk = (() => {
  const folder = () => ({ children: new Map(), time: Date.now() });
  const root = folder();
  const input = { data: new Uint8Array(), size: 0, time: 0 };
  const opened = new Map([[0, { node: input, at: 0 }]]);
  let nextFile = 3;
  let nextNumber = 1;
  const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };

  function fail(code) {
    throw Object.assign(new Error(code), { code });
  }

  function parts(path) {
    const names = [];
    for (const name of (path.startsWith("/") ? path : `${disk.here}/${path}`).split("/")) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    return names;
  }

  const inside = (node) => node.children ?? fail("ENOTDIR");
  const walk = (names) => names.reduce((node, name) => inside(node).get(name) ?? fail("ENOENT"), root);
  const find = (path) => walk(parts(path));
  const file = (number) => opened.get(number) ?? fail("EBADF");

  // place returns the entries of the folder that path is in, and its name there.
  function place(path) {
    const names = parts(path);
    return names.length ? [inside(walk(names.slice(0, -1))), names.at(-1)] : [new Map([["", root]]), ""];
  }

  function resize(node, size) {
    if (size > 256 << 20) fail("ENOSPC");
    if (size > node.data.length) {
      const grown = new Uint8Array(Math.max(size, 2 * node.data.length));
      grown.set(node.data);
      node.data = grown;
    }
    node.data.fill(0, size, node.size);
    Object.assign(node, { size, time: Date.now() });
  }

  function stat(node) {
    const { children, size = 0, time, mode = children ? 0o755 : 0o644 } = node;
    return { dev: 0, ino: (node.number ??= nextNumber++), mode: mode | (children ? 0o40000 : 0o100000), nlink: 1, uid: 0, gid: 0, rdev: 0,
      size, blksize: 4096, blocks: 0, atimeMs: time, mtimeMs: time, ctimeMs: time, isDirectory: () => Boolean(children) };
  }

  function remove(path, isFolder) {
    const { children } = find(path);
    if (Boolean(children) !== isFolder) fail(isFolder ? "ENOTDIR" : "EISDIR");
    if (children?.size) fail("ENOTEMPTY");
    const [entries, name] = place(path);
    entries.delete(name);
  }

  const calls = {
    open(path, flags, mode) {
      const [entries, name] = place(path);
      if (entries.has(name) && flags & constants.O_EXCL) fail("EEXIST");
      if (!entries.has(name) && flags & constants.O_CREAT) entries.set(name, { data: new Uint8Array(), size: 0, time: Date.now(), mode });
      const node = entries.get(name) ?? fail("ENOENT");
      if (flags & constants.O_DIRECTORY) inside(node);
      if (node.children && flags & (constants.O_WRONLY | constants.O_RDWR)) fail("EISDIR");
      if (flags & constants.O_TRUNC) resize(node, 0);
      opened.set(nextFile, { node, at: 0, appends: flags & constants.O_APPEND });
      return nextFile++;
    },
    read(number, bytes, offset, length, position) {
      const f = file(number);
      if (f.node.children) fail("EISDIR");
      const at = position ?? f.at;
      const part = f.node.data.subarray(at, Math.min(at + length, f.node.size));
      bytes.set(part, offset);
      if (position === null) f.at += part.length;
      return part.length;
    },
    write(number, bytes, offset, length, position) {
      if (number < 3) return fs.writeSync(number, bytes);
      const f = file(number);
      const at = f.appends ? f.node.size : (position ?? f.at);
      resize(f.node, Math.max(f.node.size, at + length));
      f.node.data.set(bytes.subarray(offset, offset + length), at);
      if (position === null) f.at = at + length;
      return length;
    },
    mkdir(path, mode) {
      const [entries, name] = place(path);
      if (entries.has(name)) fail("EEXIST");
      entries.set(name, { ...folder(), mode });
    },
    rename(from, to) {
      const [node, [old, oldName], [entries, name]] = [find(from), place(from), place(to)];
      if (entries.get(name)?.children) fail("EISDIR");
      old.delete(oldName);
      entries.set(name, node);
    },
    close: (number) => opened.delete(number),
    readdir: (path) => [...inside(find(path)).keys()],
    stat: (path) => stat(find(path)),
    lstat: (path) => stat(find(path)),
    fstat: (number) => stat(number < 3 ? { time: 0 } : file(number).node),
    unlink: (path) => remove(path, false),
    rmdir: (path) => remove(path, true),
    truncate: (path, size) => resize(find(path), size),
    ftruncate: (number, size) => resize(file(number).node, size),
    chmod: (path, mode) => (find(path).mode = mode), // a mode is kept, but forbids nothing
    fchmod: (number, mode) => (file(number).node.mode = mode),
    fsync() {},
    utimes() {},
  };
  for (const name of ["chown", "fchown", "link", "readlink", "symlink"]) calls[name] = () => fail("ENOSYS");

  // Each worker sets writeSync, which takes standard output and standard error.
  self.fs = { constants, writeSync: (number, bytes) => bytes.length };
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...args) => {
      const done = args.pop();
      let result;
      try {
        result = call(...args);
      } catch (error) {
        if (!error.code) throw error;
        return done(error);
      }
      done(null, result);
    };
  }
  self.path = { resolve: (path) => `/${parts(path).join("/")}` };
  self.process = { pid: 1, ppid: 0, getuid: () => 0, geteuid: () => 0, getgid: () => 0, getegid: () => 0, umask: () => 0, cwd: () => disk.here,
    chdir(to) {
      inside(find(to));
      disk.here = path.resolve(to);
    } };

  const makeFolders = (names) => names.reduce((node, name) => inside(node).get(name) ?? inside(node).set(name, folder()).get(name), root);
  const list = (node, prefix) => [...node.children].flatMap(([name, n]) =>
    n.children ? list(n, `${prefix}${name}/`) : [[prefix + name, { data: n.data.slice(0, n.size), time: n.time }]]);

  const same = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

  return {
    here: "/",

    // feed gives standard input all its bytes.
    feed: (data) => Object.assign(input, { data, size: data.length }),

    // list returns the files in a folder, as a Map of {data, time} by path.
    list: (path) => new Map(list(find(path), "")),

    put(path, data, time = Date.now()) {
      const names = parts(path);
      inside(makeFolders(names.slice(0, -1))).set(names.at(-1), { data, size: data.length, time });
    },

    take(path) {
      const { data, size } = find(path);
      return data.subarray(0, size);
    },

    // fill makes a folder hold just the files of such a Map.
    fill(path, files = new Map()) {
      makeFolders(parts(path)).children.clear();
      for (const [name, { data, time }] of files) disk.put(`${path}/${name}`, data.slice(), time);
    },

    // changes returns how a folder differs from such a Map. A file that has gone is null.
    changes(path, files) {
      const now = disk.list(path);
      const changes = new Map([...files.keys()].filter((name) => !now.has(name)).map((name) => [name, null]));
      for (const [name, { data, time }] of now) {
        const old = files.get(name);
        if (!old || !same(old.data, data)) changes.set(name, { data, time });
      }
      return changes;
    },
  };
})();
