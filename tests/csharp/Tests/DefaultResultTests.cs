#nullable enable
using NUnit.Framework;

namespace Gridwright.Tests
{
    /// <summary>A field or an array slot that no query has filled must not pass for a success.</summary>
    [TestFixture]
    public class DefaultResultTests
    {
        [Test]
        public void NoRouteIsFoundOrWalkable()
        {
            Assert.That((default(PathResult).Found, default(PathResult).Outcome), Is.EqualTo((false, PathOutcome.Unreachable)));
            Assert.That(default(PathCheck).IsWalkable, Is.False);
        }

        [Test]
        public void NoJobHasDoneItsWork()
        {
            JobPathResult result = default;
            Assert.That((result.Found, result.Status, result.Outcome), Is.EqualTo((false, JobStatus.Disposed, PathOutcome.Unreachable)));
        }
    }
}
