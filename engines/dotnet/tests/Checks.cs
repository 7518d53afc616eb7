using System;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Wreck;

/// <summary>What the layer above the C functions promises.</summary>
static unsafe class Checks
{
    static int liveBlocks;

    static void Require(bool condition, string what, [CallerMemberName] string check = "")
    {
        if (!condition) throw new Exception($"{check}: expected {what}");
    }

    static T Thrown<T>(Action action, [CallerMemberName] string check = "") where T : Exception
    {
        try { action(); } catch (T error) { return error; }
        throw new Exception($"{check}: expected {typeof(T).Name}");
    }

    public static void Run(byte[] file)
    {
        using Asset asset = Asset.Load(file);
        FramesAllocateNothing(asset);
        RefusalsAreExceptions(asset);
        HandlesGoInAnyOrder(file);
        SpansAndArraysCarryTheData(asset);
        ReplayKeepsItsBytes(asset);
        CookerReadsManagedArrays();
    }

    static void FramesAllocateNothing(Asset asset)
    {
        using var crash = new Crash(asset);
        crash.Tick(0);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int tick = 1; tick < Crash.Ticks; ++tick) crash.Tick(tick);
        Require(GC.GetAllocatedBytesForCurrentThread() == before, "no garbage");
    }

    static void RefusalsAreExceptions(Asset asset)
    {
        using Vehicle car = Vehicle.Create(asset);
        var parts = new PartState[asset.GetInfo().PartCount];
        void Expect(Result result, Action call) => Require(Thrown<WreckException>(call).Result == result, $"{result}");
        Expect(Result.WrongFormat, () => Asset.Load(new byte[256]));
        Expect(Result.NotFinite, () => car.Update(float.NaN));
        Expect(Result.BadIndex, () => car.GetPart(Library.None));
        Expect(Result.BufferTooSmall, () => car.ReadParts(parts, new uint[1]));
        Expect(Result.BufferTooSmall, () => asset.ReadIndices(0, Winding.Clockwise, new uint[3]));
        Thrown<ArgumentNullException>(() => Vehicle.Create(null));
        Thrown<IndexOutOfRangeException>(() => _ = car.GetHull(0).Points[Library.MaxHullPoints]);
    }

    static void HandlesGoInAnyOrder(byte[] file)
    {
        AllocateFunction allocate = (_, size, alignment) => { ++liveBlocks; return NativeMemory.AlignedAlloc(size, alignment); };
        ReleaseFunction release = (_, block, _, _) => { --liveBlocks; NativeMemory.AlignedFree(block); };
        var settings = AssetSettings.Defaults();
        settings.Allocator.Allocate = Marshal.GetFunctionPointerForDelegate(allocate);
        settings.Allocator.Release = Marshal.GetFunctionPointerForDelegate(release);
        Asset asset = Asset.Load(file, settings);
        Vehicle car = Vehicle.Create(asset);
        int both = liveBlocks;
        asset.Dispose();
        Require(both >= 2 && liveBlocks == both, "the vehicle to keep its asset");
        Thrown<ObjectDisposedException>(() => asset.GetInfo());
        car.Update(1);
        car.Dispose();
        Require(liveBlocks == 0, "both to be freed");
        GC.KeepAlive(allocate);
        GC.KeepAlive(release);
    }

    static void SpansAndArraysCarryTheData(Asset asset)
    {
        using var crash = new Crash(asset);
        using var rest = new NativeBuffer<Vec3>(crash.Positions.Length);
        asset.ReadAttribute(0, VertexAttribute.Position, rest.AsStream(VertexFormat.Float3));
        for (int tick = 0; tick < Crash.Ticks; ++tick) crash.Tick(tick);
        float dent = Enumerable.Range(0, rest.Length).Max(i => Vector3.Distance(rest.Span[i], crash.Positions.Span[i]));
        Require(dent > 0.1f && dent < 3, "a dent");

        var snapshot = new byte[crash.Car.GetSaveBound()];
        using Vehicle twin = Vehicle.Create(asset);
        twin.Restore(snapshot.AsSpan(0, crash.Car.Save(snapshot)));
        Require(twin.GetHash() == crash.Car.GetHash(), "the snapshot to restore");

        var narrow = new ushort[asset.GetDraw(0, 0).IndexCount];
        var wide = new uint[narrow.Length];
        asset.ReadDrawIndices<ushort>(0, 0, Winding.Clockwise, narrow);
        asset.ReadDrawIndices<uint>(0, 0, Winding.Clockwise, wide);
        Require(wide.Max() > 1 && wide.SequenceEqual(narrow.Select(i => (uint)i)), "the same indices");
        Require(asset.FindPart(asset.GetPart(1).Name.ToString()) == 1, "a part by its name");
    }

    static void ReplayKeepsItsBytes(Asset asset)
    {
        using var crash = new Crash(asset);
        using Recorder recorder = Recorder.Create(crash.Car);
        for (int tick = 0; tick < Crash.Ticks; ++tick) crash.Tick(tick);
        var recording = new byte[recorder.Save(default, default)];
        recorder.Save(default, recording);
        using Replay replay = Replay.Create(asset, recording);
        Array.Clear(recording);
        ReplayFrame frame;
        do frame = replay.Step(); while (frame.Finished == 0);
        using Vehicle replayed = replay.GetVehicle(frame);
        Require(replayed.GetHash() == crash.Car.GetHash(), "the same damage");
    }

    static void CookerReadsManagedArrays()
    {
        using var corners = new NativeBuffer<Vec3>(
            Enumerable.Range(0, 8).Select(i => new Vec3((i & 1) - 0.5f, i >> 1 & 1, (i >> 2) * 2 - 1)).ToArray());
        using var indices = new NativeBuffer<ushort>(new ushort[]
        {
            0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5,
        });
        using var name = new NativeText("tôle");
        using var materials = new NativeBuffer<CookMaterial>(new[] { new CookMaterial { Name = name } });
        using var meshes = new NativeBuffer<CookMesh>(1);
        meshes.Span[0] = new CookMesh
        {
            VertexCount = 8, Positions = corners.AsCookStream(VertexFormat.Float3),
            IndexCount = 36, IndexSize = 2, Indices = indices.Pointer,
        };
        var model = CookModel.Defaults();
        model.Meshes = meshes.Pointer;
        model.Materials = materials.Pointer;
        (model.MeshCount, model.MeshStride) = (1, (uint)sizeof(CookMesh));
        (model.MaterialCount, model.MaterialStride) = (1, (uint)sizeof(CookMaterial));
        using Cooked cooked = Cook.Arrays(model);
        using Asset box = Asset.Load(cooked.GetBytes());
        Require(box.GetInfo().BoundsMax.Z == 1 && box.GetMaterial(0).Name.ToString() == "tôle", "the box");

        using var config = new NativeText("{\"nonsense\": 1}");
        var settings = CookSettings.Defaults();
        settings.ConfigText = config;
        string message = Thrown<WreckException>(() => Cook.Arrays(model, settings)).Message;
        Require(message.Contains("nonsense"), $"the cooker's own message, not {message}");
    }
}
