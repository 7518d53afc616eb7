/* A vehicle's damage as data: snapshots for saving, copies for rollback, a hash for comparing,
 * packets for peers, and recordings for bug reports. All of it is the same on every platform and in
 * every wreck_space, and needs no render section. docs/networking.md shows the pieces together.
 *
 * The damage  is dents, paint, the state of each part, health and fire. It is hashed and sent.
 * The state   is the damage, and all else that decides what the vehicle does next: swing, hulls,
 *             crashes in progress, and what you have set or queued. It is saved and copied.
 * Settings    (wreck_vehicle_settings) are neither: each vehicle keeps its own.
 */
#ifndef WRECK_STATE_H
#define WRECK_STATE_H

#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Of the damage. Peers agree on it though their doors swing differently. */
WRECK_API wreck_result wreck_vehicle_get_hash(const wreck_vehicle* vehicle, uint64_t* hash);

/* Snapshots ---------------------------------------------------------------------------------- */

/* The most bytes that a snapshot of this vehicle can ever take. Real ones are far smaller. */
WRECK_API wreck_result wreck_vehicle_get_save_bound(const wreck_vehicle* vehicle,
                                                    size_t* byte_count);

/* Writes the state and sets `byte_count`; with null `bytes` it does only the latter. A `capacity`
 * below the bound takes twice as long, because the snapshot is measured first. */
WRECK_API wreck_result wreck_vehicle_save(const wreck_vehicle* vehicle, void* bytes,
                                          size_t capacity, size_t* byte_count);

/* All or nothing. The same calls then give the same bits as they did after the save. Your vertex,
 * field and mask targets catch up as after any change. No event announces it, and the last update's
 * events and emitters are gone, so read the parts and the hulls' revisions again.
 * WRONG_ASSET unless the asset's hash is the same: carry it then. FULL if it holds more than
 * max_contacts. */
WRECK_API wreck_result wreck_vehicle_restore(wreck_vehicle* vehicle, const void* bytes,
                                             size_t byte_count);

typedef struct wreck_snapshot_info {
    uint64_t asset_hash; /* as in wreck_asset_info */
    uint32_t version;    /* of the format */
} wreck_snapshot_info;

/* Tells which asset a snapshot needs. It reads those of later releases too. */
WRECK_API wreck_result wreck_snapshot_get_info(const void* bytes, size_t byte_count,
                                               wreck_snapshot_info* info, size_t size);

/* Saves `source` and restores `destination` in microseconds, with no bytes between them. For
 * rollback, keep a spare vehicle for each tick that you may return to. */
WRECK_API wreck_result wreck_vehicle_copy(wreck_vehicle* destination, const wreck_vehicle* source);

/* Carrying damage onto another cook ---------------------------------------------------------- */

/* A snapshot's damage, fitted to another cook of its model, as after a patch. Dents and paint go by
 * place, and keep their depth. Parts go by name and place, and health and fire as they were. The
 * rest of the state is not carried. */
typedef struct wreck_carry wreck_carry;

/* `asset` is the new cook. It must outlive the carry, which uses its allocator; `bytes` need not.
 * `old_asset` may be null, except for a snapshot of format 1: that needs the asset it was saved
 * with, and gives WRONG_ASSET without it. Its render section is not needed. */
WRECK_API wreck_result wreck_carry_create(const wreck_asset* asset, const void* bytes,
                                          size_t byte_count, const wreck_asset* old_asset,
                                          wreck_carry** carry);

/* Null is ignored. */
WRECK_API void wreck_carry_destroy(wreck_carry* carry);

/* Replaces the vehicle's damage, in about ten milliseconds. No part changes its state on account of
 * it: one that the new cook adds is attached and intact, however deep its dents. As after a restore
 * there are no events. WRONG_ASSET unless the vehicle is of the carry's asset. */
WRECK_API wreck_result wreck_vehicle_carry(wreck_vehicle* vehicle, const wreck_carry* carry);

typedef struct wreck_carry_info {
    uint32_t part_count;      /* of the old parts, those that had damage of their own */
    uint32_t unmatched_count; /* of those, the ones that the new cook lacks: their damage is lost */
} wreck_carry_info;

WRECK_API wreck_result wreck_carry_get_info(const wreck_carry* carry, wreck_carry_info* info,
                                            size_t size);

typedef struct wreck_carried_part {
    const char* name; /* its first 127 bytes, in the old cook; valid as long as the carry */
    uint32_t kind, attachment, condition; /* as it was saved */
    uint32_t part;                        /* in the new cook, or WRECK_NONE if nothing matches */
} wreck_carried_part;

/* `index` is below wreck_carry_info.part_count. */
WRECK_API wreck_result wreck_carry_get_part(const wreck_carry* carry, uint32_t index,
                                            wreck_carried_part* part, size_t size);

/* Replication -------------------------------------------------------------------------------- */

/* Packets hold what the peer has not acknowledged: blows and repairs for it to repeat, or else
 * their results. Packets and acknowledgements may be lost, repeated and reordered. Checksums catch
 * accidents, not forgery. */

#define WRECK_MIN_PACKET_CAPACITY 384
#define WRECK_ACKNOWLEDGEMENT_SIZE 26

/* What one peer knows of one vehicle. It only reads the vehicle. */
typedef struct wreck_sender wreck_sender;

/* Makes a vehicle a replica of a sender's. */
typedef struct wreck_receiver wreck_receiver;

typedef struct wreck_link_settings {
    uint32_t size;
    /* Give both ends the same number, and a new one when you replace them, as after a reconnection:
     * packets that are still on their way from the old pair are then refused. */
    uint32_t stream;
    /* For a sender: slight changes, as of dirt that builds up or of a slow repair, go at most once
     * in this many seconds. 0 to 3,600; default 2. Dents, scratches and marks always go at once. */
    float paint_period;
    wreck_allocator allocator; /* none, the default, for the vehicle's */
    /* The same for heat and fire as they creep up between events. 0, the default, for at once. */
    float heat_period;
} wreck_link_settings;

WRECK_API wreck_result wreck_link_settings_defaults(wreck_link_settings* settings, size_t size);

/* Create it when the peer joins: the damage so far arrives without events, and what happens from
 * now on with them. `settings` may be null for the defaults. Destroy it before its vehicle. */
WRECK_API wreck_result wreck_sender_create(const wreck_vehicle* vehicle,
                                           const wreck_link_settings* settings,
                                           wreck_sender** sender);

/* Null is ignored. */
WRECK_API void wreck_sender_destroy(wreck_sender* sender);

/* Writes one packet of at most `capacity` bytes, which is at least WRECK_MIN_PACKET_CAPACITY. Call
 * it at your send rate until `byte_count` is 0 or your budget is spent: the rest waits. What goes
 * unacknowledged for two round trips is sent again, as it is by then; a peer that stays silent gets
 * ever fewer packets, down to one in four seconds. `now` is seconds on any clock of yours that does
 * not run backwards. */
WRECK_API wreck_result wreck_sender_write(wreck_sender* sender, double now, void* packet,
                                          size_t capacity, size_t* byte_count);

/* Takes what wreck_receiver_write_acknowledgement wrote. WRONG_STATE for another stream's. */
WRECK_API wreck_result wreck_sender_read_acknowledgement(wreck_sender* sender, const void* bytes,
                                                         size_t byte_count);

/* Mends the vehicle, which from then on takes damage from packets alone. Keep updating it and
 * setting its motion, engine and wheels: they swing its parts and run its emitters. It ignores
 * hits, and any other call that would change its damage is WRONG_STATE. So is a second receiver, or
 * a recorder. `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_receiver_create(wreck_vehicle* vehicle,
                                             const wreck_link_settings* settings,
                                             wreck_receiver** receiver);

/* Call it before destroying the vehicle, which keeps its damage and is its own master again, as
 * when the host migrates. Null is ignored. */
WRECK_API void wreck_receiver_destroy(wreck_receiver* receiver);

/* Applies whatever is news in a packet, at once; the vehicle's next update reports the events.
 * WRONG_STATE for another stream's. */
WRECK_API wreck_result wreck_receiver_read(wreck_receiver* receiver, const void* packet,
                                           size_t byte_count);

/* Writes WRECK_ACKNOWLEDGEMENT_SIZE bytes for the sender, or none if no packet has come since the
 * last call. */
WRECK_API wreck_result wreck_receiver_write_acknowledgement(wreck_receiver* receiver, void* bytes,
                                                            size_t capacity, size_t* byte_count);

typedef struct wreck_receiver_status {
    /* 1 while the damage is exactly the sender's as of the newest packet read. A late joiner may
     * keep the vehicle hidden until this is first set. */
    uint32_t complete;
} wreck_receiver_status;

WRECK_API wreck_result wreck_receiver_get_status(const wreck_receiver* receiver,
                                                 wreck_receiver_status* status, size_t size);

/* Recordings --------------------------------------------------------------------------------- */

/* Keeps the latest calls that changed a vehicle, and the state before them. */
typedef struct wreck_recorder wreck_recorder;

typedef struct wreck_recorder_settings {
    uint32_t size;
    /* Bytes for calls, 4,096 to 1 GiB. When they run out, the older half goes. A driven car takes
     * about 220 for each update, so the default, 4 MiB, holds over two minutes at 60 Hz. */
    uint32_t capacity;
    wreck_allocator allocator; /* none, the default, for the vehicle's */
} wreck_recorder_settings;

WRECK_API wreck_result wreck_recorder_settings_defaults(wreck_recorder_settings* settings,
                                                        size_t size);

/* Starts from the vehicle as it is, and starts again whenever it is restored or copied into.
 * WRONG_STATE if it has a recorder or a receiver. `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_recorder_create(wreck_vehicle* vehicle,
                                             const wreck_recorder_settings* settings,
                                             wreck_recorder** recorder);

/* Call it before destroying the vehicle. Null is ignored. */
WRECK_API void wreck_recorder_destroy(wreck_recorder* recorder);

/* Writes a file for `wreck replay` and sets `byte_count`; with null `bytes` it does only the
 * latter. Recording goes on. `asset_file` is the vehicle's .wreck file, which goes into the
 * recording so that it replays anywhere; null leaves it out. */
WRECK_API wreck_result wreck_recorder_save(const wreck_recorder* recorder, const void* asset_file,
                                           size_t asset_byte_count, void* bytes, size_t capacity,
                                           size_t* byte_count);

typedef struct wreck_recording_info {
    uint64_t asset_hash;
    uint64_t final_hash;    /* the vehicle's when the recording was saved */
    const void* asset_file; /* within the recording's bytes; null if it was left out */
    size_t asset_byte_count;
    wreck_space space;        /* load the asset in this one */
    uint32_t library_version; /* the recorder's wreck_version(); another may dent differently */
} wreck_recording_info;

WRECK_API wreck_result wreck_recording_get_info(const void* bytes, size_t byte_count,
                                                wreck_recording_info* info, size_t size);

/* A vehicle of its own, and the calls still to be made on it. */
typedef struct wreck_replay wreck_replay;

/* `bytes` and the asset, whose allocator it uses, must outlive the replay. WRONG_ASSET unless the
 * asset has the recording's hash and space. */
WRECK_API wreck_result wreck_replay_create(const wreck_asset* asset, const void* bytes,
                                           size_t byte_count, wreck_replay** replay);

/* Destroys its vehicle too. Null is ignored. */
WRECK_API void wreck_replay_destroy(wreck_replay* replay);

typedef struct wreck_replay_frame {
    const wreck_vehicle* vehicle; /* the same every time */
    float seconds;                /* that the update let pass */
    uint32_t finished;            /* 1 if no update was left: the vehicle is as it was saved */
} wreck_replay_frame;

/* Makes the calls up to and including the next update. CORRUPT if the vehicle refuses one; those
 * before it stand. */
WRECK_API wreck_result wreck_replay_step(wreck_replay* replay, wreck_replay_frame* frame,
                                         size_t size);

#ifdef __cplusplus
}
#endif
#endif
