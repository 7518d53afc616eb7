using System;
using Wreck;

/// <summary>A game's frames: the crash of crash.c, and everything that a game reads afterwards.</summary>
sealed class Crash : IDisposable
{
    public const int Ticks = 120;

    readonly AssetInfo info;
    readonly Event[] events = new Event[192];
    readonly Emitter[] emitters = new Emitter[32];
    readonly PartState[] parts;
    readonly Hull[] hulls;
    readonly uint[] changed;
    VertexTarget target = VertexTarget.Defaults();

    public Vehicle Car { get; }
    public NativeBuffer<Vec3> Positions { get; }

    public Crash(Asset asset)
    {
        info = asset.GetInfo();
        Car = Vehicle.Create(asset);
        Positions = new NativeBuffer<Vec3>((int)asset.GetLod(0).VertexCount);
        target.Positions = Positions.AsStream(VertexFormat.Float3);
        parts = new PartState[info.PartCount];
        hulls = new Hull[info.HullCount];
        changed = new uint[info.PartCount];
    }

    public (ulong Hash, int Events, uint Vertices) Tick(int tick)
    {
        float speed = 6 + tick / 10f;
        float side = tick % 40 == 0 ? 1 : -1;
        Span<Contact> contacts = stackalloc Contact[1];
        contacts[0] = new Contact
        {
            Other = (ulong)tick,
            Point = new Vec3(0.25f, info.CenterOfMass.Y, side > 0 ? info.BoundsMax.Z : info.BoundsMin.Z),
            Normal = new Vec3(0, 0, -side),
            Velocity = new Vec3(3, 0, -side * speed),
            Impulse = info.Mass * speed,
            OtherSurface = Surface.Metal,
            Striker = { Shape = StrikerKind.Cylinder, Radius = 0.25f, Axis = new Vec3(0, 1, 0) },
        };
        Car.AddContacts(tick % 20 == 0 ? contacts : default);
        Car.Update(1 / 60f);
        Car.WriteVertices(ref target);
        Car.ReadEmitters(emitters, out _);
        Car.ReadParts(parts, changed);
        Car.ReadHulls(hulls, default);
        Car.GetHealth();
        return (Car.GetHash(), Car.ReadEvents(events, out _), target.VerticesWritten);
    }

    public void Dispose()
    {
        Car.Dispose();
        Positions.Dispose();
    }
}
