#nullable enable
using System;

namespace Gridwright
{
    /// <summary>Checks that the library cannot make, as it is told one length for two buffers, and takes a negative count for a huge one.</summary>
    internal static class Lengths
    {
        /// <summary>The length that the cells and their values share.</summary>
        public static nuint OnePerCell(int cells, int values, string parameterName) => cells == values
            ? (nuint)cells
            : throw new ArgumentException($"There are {values} values for {cells} cells; pass exactly one for each cell.", parameterName);

        /// <summary>A count as the library takes it.</summary>
        public static uint AtLeast(int least, int count, string name) =>
            count >= least ? (uint)count : throw new ArgumentException($"{name} is {count}; it must be {least} or more.");

        public static nuint CountApart<T>(ReadOnlySpan<T> inputs, Span<T> outputs, string parameterName) =>
            inputs.Overlaps(outputs)
                ? throw new ArgumentException("The results would overwrite the input; give them a buffer of their own.", parameterName)
                : OnePerCell(inputs.Length, outputs.Length, parameterName);
    }
}
