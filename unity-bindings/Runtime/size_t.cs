#nullable enable
namespace Gridwright.Native
{
    /// <summary>C's <c>size_t</c>, which the generated imports name and C# lacks.</summary>
    internal readonly struct size_t
    {
        public readonly nuint Value;

        private size_t(nuint value) => Value = value;

        public static implicit operator size_t(nuint value) => new size_t(value);
    }
}
