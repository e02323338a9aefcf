#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PublicNameTests
    {
        [Test]
        public void NoTypeIsAmbiguousInAScriptThatAlsoImportsTheEngine() =>
            Assert.That(NamesBeside(typeof(NavGrid)).Intersect(NamesBeside(typeof(Vector3))).ToList(), Is.Empty);

        private static IEnumerable<string> NamesBeside(Type member) =>
            member.Assembly.GetExportedTypes().Where(type => !type.IsNested).Select(type => type.Name);
    }
}
