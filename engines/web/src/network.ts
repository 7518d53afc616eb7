// Replication. Packets and acknowledgements may be lost, repeated and reordered.
import * as k from "./generated/constants.js";
import { LinkSettings, ReceiverStatus } from "./generated/structs.js";
import { c, check, fail, heap } from "./heap.js";
import { Resource, type Memory } from "./memory.js";
import type { Vehicle } from "./vehicle.js";
import type { Init } from "./views.js";

export type LinkOptions = Omit<Init<LinkSettings>, "allocator">;

const MAX_PACKET = 65536;

abstract class Link extends Resource {
  protected readonly buffer = this.memory.bytes(MAX_PACKET);

  protected constructor(
    vehicle: Vehicle,
    options: LinkOptions,
    create: typeof c.wreck_sender_create,
    destroy: (handle: number) => void,
  ) {
    const make = (memory: Memory) => {
      const settings = memory.get(LinkSettings, c.wreck_link_settings_defaults).assign(options);
      return memory.written(create(vehicle.handle, settings.address, memory.out));
    };
    super(make, destroy, vehicle);
  }

  protected take(bytes: Uint8Array): number {
    if (bytes.length > MAX_PACKET) fail(k.ERROR_OUT_OF_RANGE, `a packet of ${bytes.length} bytes`);
    heap.u8.set(bytes, this.buffer);
    return this.buffer;
  }

  protected give(result: number, to: Uint8Array): number {
    const count = this.memory.written(result);
    for (let i = 0; i < count; i++) to[i] = heap.u8[this.buffer + i];
    return count;
  }
}

/** What one peer knows of one vehicle. */
export class Sender extends Link {
  constructor(vehicle: Vehicle, options: LinkOptions = {}) {
    super(vehicle, options, c.wreck_sender_create, c.wreck_sender_destroy);
  }

  /**
   * Writes one packet into `packet`, which holds at least `MIN_PACKET_CAPACITY` bytes, and returns
   * its length: 0 when there is nothing to send. `now` is in seconds.
   */
  write(now: number, packet: Uint8Array): number {
    const capacity = Math.min(packet.length, MAX_PACKET);
    return this.give(
      c.wreck_sender_write(this.handle, now, this.buffer, capacity, this.memory.out),
      packet,
    );
  }

  readAcknowledgement(bytes: Uint8Array): void {
    check(c.wreck_sender_read_acknowledgement(this.handle, this.take(bytes), bytes.length));
  }
}

/** Makes a vehicle a replica of a sender's. Keep updating the vehicle. */
export class Receiver extends Link {
  readonly #status = this.memory.struct(ReceiverStatus);

  constructor(vehicle: Vehicle, options: LinkOptions = {}) {
    super(vehicle, options, c.wreck_receiver_create, c.wreck_receiver_destroy);
  }

  read(packet: Uint8Array): void {
    check(c.wreck_receiver_read(this.handle, this.take(packet), packet.length));
  }

  /** Writes `ACKNOWLEDGEMENT_SIZE` bytes, or none if no packet has come, and returns how many. */
  writeAcknowledgement(bytes: Uint8Array): number {
    const capacity = Math.min(bytes.length, MAX_PACKET);
    return this.give(
      c.wreck_receiver_write_acknowledgement(this.handle, this.buffer, capacity, this.memory.out),
      bytes,
    );
  }

  /** Whether the damage is exactly the sender's, as of the newest packet read. */
  get complete(): boolean {
    check(c.wreck_receiver_get_status(this.handle, this.#status.address, ReceiverStatus.SIZE));
    return this.#status.complete !== 0;
  }
}
