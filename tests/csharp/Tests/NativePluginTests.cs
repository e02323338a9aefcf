#nullable enable
using System;
using Gridwright.Native;
using NUnit.Framework;

namespace Gridwright.Tests
{
    [TestFixture]
    public class NativePluginTests
    {
        [Test]
        public void ALibraryOfAnotherVersionIsRefusedWithBothNumbers()
        {
            var error = Assert.Throws<InvalidOperationException>(() => PluginLoader.CompareVersions(9999));
            StringAssert.Contains($"version 9999, and its scripts need {NativeMethods.GW_ABI_VERSION}", error.Message);
        }

        [Test]
        public void LiveBytesRiseWithAGridAndFallWhenItIsDisposed()
        {
            LiveHandles.AfterCollection();
            NavGrid grid = Cells.OpenGrid(Cells.Area(0, 0, 1, 1));
            long small = NativePlugin.LiveBytes;
            grid.Register(Cells.Area(0, 0, 1000, 1000));
            Assert.That(NativePlugin.LiveBytes - small, Is.GreaterThan(1000 * 1000 / 8));
            grid.Dispose();
            Assert.That(NativePlugin.LiveBytes, Is.LessThan(small));
        }

        [Test]
        public void TheSourceHashIsASha256() => StringAssert.IsMatch("^[0-9a-f]{64}$", NativePlugin.SourceHash);
    }
}
