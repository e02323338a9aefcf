#nullable enable
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Gridwright.Layouts
{
    /// <summary>Prints a C file that compiles only if the header lays out each struct as this runtime does.</summary>
    internal static class Program
    {
        /// <summary>Unity's types that the package passes by pointer in place of the imported ones.</summary>
        private static readonly (Type Unity, string Native)[] Aliases =
        {
            (typeof(Vector3Int), "gw_cell"),
            (typeof(CellEdge), "gw_edge"),
            (typeof(PlacementCheck), "gw_placement_check"),
            (typeof(PlacedWall), "gw_placed_wall"),
            (typeof(WallPiece), "gw_wall_piece"),
            (typeof(PieceShape), "gw_piece_shape"),
            (typeof(Vector3), "gw_position"),
            (typeof(BoundsInt), "gw_box"),
            (typeof(Quaternion), "gw_quaternion"),
        };

        private static void Main()
        {
            var imported = typeof(NavGrid).Assembly.GetTypes()
                .Where(type => type.Name.StartsWith("gw_", StringComparison.Ordinal) && type.IsValueType && !type.IsEnum && !type.IsNested)
                .ToDictionary(type => type.Name);

            Console.WriteLine("#include <stddef.h>\n#include \"gridwright.h\"");
            foreach (Type type in imported.Values)
            {
                PrintAssertions(type, type);
            }

            foreach (var (unity, native) in Aliases)
            {
                PrintAssertions(unity, imported[native]);
            }
        }

        // Fields pair by name, so a swap of two with one size is caught too.
        private static void PrintAssertions(Type managed, Type native)
        {
            PrintAssertion($"sizeof({native.Name})", Marshal.SizeOf(managed), managed.Name);
            foreach (FieldInfo field in managed.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
            {
                // An automatic property x is stored in <x>k__BackingField.
                string name = field.Name.TrimStart('<').Split('>')[0];
                Type type = field.FieldType.IsPointer ? typeof(IntPtr) : field.FieldType;
                PrintAssertion($"offsetof({native.Name}, {name})", (int)Marshal.OffsetOf(managed, field.Name), $"{managed.Name}.{name}");
                PrintAssertion($"sizeof((({native.Name} *)0)->{name})", Marshal.SizeOf(type), $"{managed.Name}.{name}");
            }
        }

        private static void PrintAssertion(string expression, int bytes, string subject) =>
            Console.WriteLine($"_Static_assert({expression} == {bytes}, \"{subject} differs in C#\");");
    }
}
