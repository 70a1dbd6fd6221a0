import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exitsOf, roomName } from '../game/rooms.ts';
import { type LoadOptions, loadLevel } from '../level/index.ts';
import { findRoom } from './rooms.ts';
import { WatchedDrawing } from './watched-drawing.ts';

interface Room {
  /** As an exit has it. */
  name: string;
  /** Null while it is missing. */
  drawing: WatchedDrawing | null;
  version: string;
  /** The names that its exits lead to, in some version of it. */
  exits?: { version: string; names: Promise<string[]> };
}

/** A drawing on disk, and those of its rooms that a page has asked for. */
export class WatchedRooms {
  readonly first: WatchedDrawing;
  readonly #options: LoadOptions;
  readonly #rooms = new Map<string, Room>();
  #changes = 0;

  constructor(path: string, options: LoadOptions) {
    this.first = new WatchedDrawing(path);
    this.#options = options;
    this.#rooms.set(roomName(basename(path)), { name: basename(path), drawing: this.first, version: '' });
  }

  /** Changes when any of them does, or comes or goes. */
  async version(): Promise<string> {
    for (const room of this.#rooms.values()) {
      const { version } = room;
      await this.#look(room);
      if (room.drawing !== this.first && room.version !== version) this.#changes++;
    }
    return `${await this.first.version()} ${this.#changes}`;
  }

  /** Null if it is missing, or if no exit leads to it: the page may read no other drawing in the folder. */
  async room(wanted: string): Promise<WatchedDrawing | null> {
    const reached = new Set([roomName(basename(this.first.path))]);
    for (const key of reached) {
      const room = this.#rooms.get(key) as Room;
      if (key === roomName(wanted)) return room.drawing;
      for (const name of await this.#exitsOf(room)) {
        if (!this.#rooms.has(roomName(name))) {
          const found = { name, drawing: null, version: '' };
          await this.#look(found);
          this.#rooms.set(roomName(name), found);
        }
        if (roomName(name) === roomName(wanted)) return (this.#rooms.get(roomName(name)) as Room).drawing;
        reached.add(roomName(name));
      }
    }
    return null;
  }

  async #look(room: Room): Promise<void> {
    if (room.drawing !== this.first) {
      let path: string | null = null;
      try {
        path = findRoom(this.first.path, room.name);
      } catch {
        // The folder has gone for now, and the room with it.
      }
      if (path !== room.drawing?.path) room.drawing = path === null ? null : new WatchedDrawing(path);
    }
    room.version = (await room.drawing?.version()) ?? 'missing';
  }

  async #exitsOf(room: Room): Promise<string[]> {
    if (!room.drawing) return [];
    const version = await room.drawing.version();
    // What is wrong with a drawing is for the page to say, when it loads it.
    if (room.exits?.version !== version)
      room.exits = {
        version,
        names: loadLevel(pathToFileURL(room.drawing.path), this.#options)
          .then(exitsOf)
          .catch(() => []),
      };
    return room.exits.names;
  }
}
