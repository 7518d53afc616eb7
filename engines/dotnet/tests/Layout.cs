using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Wreck;

/// <summary>Prints how .NET lays out the package's structs, as assertions for a C compiler.</summary>
static class Layout
{
    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static int SizeOf(Type type) =>
        type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

    static void Assert(string expression, long value) =>
        Console.WriteLine($"_Static_assert({expression} == {value}, \"{expression}\");");

    public static void Print()
    {
        foreach (Type type in typeof(Asset).Assembly.GetExportedTypes().Where(t => t.IsValueType && !t.IsEnum))
        {
            var fields = type.GetFields(BindingFlags.Public | BindingFlags.Instance);
            if (fields.Length == 0) continue; // a text or an array, which is measured as a field
            string name = "wreck_" + Snake(Regex.Replace(type.Name, "^Vertex(?=Range|Stream)", ""));
            Assert($"sizeof({name})", SizeOf(type));
            foreach (var field in fields)
            {
                Assert($"offsetof({name}, {Snake(field.Name)})", (long)Marshal.OffsetOf(type, field.Name));
                Assert($"sizeof((({name}*)0)->{Snake(field.Name)})", SizeOf(field.FieldType));
            }
        }
        foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Console.WriteLine($"/* imports {function.Name} */");
        }
    }
}
