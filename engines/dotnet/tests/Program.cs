// Tests layout | crash CAR.wreck | checks CAR.wreck
using System;
using System.IO;
using Wreck;

if (args[0] == "layout")
{
    Layout.Print();
}
else if (args[0] == "crash")
{
    using Asset asset = Asset.Load(File.ReadAllBytes(args[1]));
    using var crash = new Crash(asset);
    for (int tick = 0; tick < Crash.Ticks; ++tick)
    {
        var (hash, events, vertices) = crash.Tick(tick);
        Console.WriteLine($"{hash:x16} {events} events, {vertices} vertices");
    }
}
else
{
    Checks.Run(File.ReadAllBytes(args[1]));
}
