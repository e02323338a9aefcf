#nullable enable
using NUnit.Framework;

namespace Gridwright.Tests
{
    [TestFixture]
    public class DefaultPlacementTests
    {
        [Test]
        public void ACheckThatWasNeverMadeDoesNotFit() => Assert.That(default(PlacementCheck).Fit, Is.EqualTo(Fit.Outside));
    }
}
