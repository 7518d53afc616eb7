// What the headers cannot say about the generated types.
using System.Numerics;

namespace Wreck
{
    /// <summary>The C functions as they are, for code that wants no exceptions.</summary>
    public static partial class Native
    {
        private const string RuntimeLibrary = "wreck";
        private const string CookLibrary = "wreck_cook";
    }

    public partial struct Vec3
    {
        public Vec3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
        public static implicit operator Vec3(Vector3 v) => new Vec3(v.X, v.Y, v.Z);
        public static implicit operator Vector3(Vec3 v) => new Vector3(v.X, v.Y, v.Z);
        public override string ToString() => $"({X}, {Y}, {Z})";
    }

    public partial struct Quat
    {
        public Quat(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);
        public static implicit operator Quat(Quaternion q) => new Quat(q.X, q.Y, q.Z, q.W);
        public static implicit operator Quaternion(Quat q) => new Quaternion(q.X, q.Y, q.Z, q.W);
        public override string ToString() => $"({X}, {Y}, {Z}, {W})";
    }

    public sealed partial class Cooked
    {
        private protected override string Explain() => Message();
    }

    public sealed partial class Replay
    {
        /// <summary>The vehicle of one of this replay's frames. Only read from it.</summary>
        public Vehicle GetVehicle(in ReplayFrame frame) =>
            new Vehicle { Borrowed = true }.Adopt<Vehicle>(nameof(GetVehicle), Result.Ok, frame.Vehicle, this);
    }
}
