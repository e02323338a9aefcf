#nullable enable

namespace UnityEngine
{
    // Nothing calls it. It is here for its name, which the package must not take.
    public static class TerrainExtensions
    {
    }
}
