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
            var error = Assert.Throws<InvalidOperationException>(() => NativePlugin.CompareVersions(9999));
            StringAssert.Contains($"version 9999, and its scripts need {NativeMethods.GW_ABI_VERSION}", error.Message);
        }
    }
}
