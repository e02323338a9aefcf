#nullable enable
using System;

namespace Gridwright.Stress
{
    internal static class Expect
    {
        /// <summary>Ends the process on a failure, so that no handler and no other thread can hide it.</summary>
        public static void That(bool holds, string failure)
        {
            if (!holds)
            {
                Environment.FailFast(failure);
            }
        }
    }
}
