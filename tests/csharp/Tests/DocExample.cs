#nullable enable
using System;
using System.IO;
using NUnit.Framework;

namespace Gridwright.Tests
{
    /// <summary>Runs the examples that <c>cargo xtask test</c> takes from the README and the docs.</summary>
    internal static class DocExample
    {
        /// <summary>Requires the example to log the promised lines, in order. It may log others between them.</summary>
        public static void Check(Action example, params string[] promised)
        {
            TextWriter console = Console.Out;
            using var log = new StringWriter();
            Console.SetOut(log);
            try
            {
                example();
            }
            finally
            {
                Console.SetOut(console);
            }

            string[] lines = log.ToString().Split(log.NewLine);
            int next = 0;
            foreach (string line in promised)
            {
                next = Array.IndexOf(lines, line, next) + 1;
                Assert.That(next, Is.GreaterThan(0), $"The page promises '{line}', but the example printed:\n{log}");
            }
        }
    }
}
