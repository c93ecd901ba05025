package geom

import (
	"testing"

	"pgregory.net/rapid"

	"scrapsiege/internal/testutil/proptest"
)

func TestTheBranchlessLimitsMatchThePlainOnes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		v := rapid.Float32Range(-1e9, 1e9).Draw(t, "v")
		if Abs(Limit(v)-Sat(v)) > 1e-7 {
			t.Errorf("Limit(%v) is %v", v, Limit(v))
		}
		i, last := int(rapid.Int32().Draw(t, "i")), rapid.IntRange(0, 1<<24).Draw(t, "last")
		if got := Within(i, last); got != max(0, min(i, last)) {
			t.Errorf("Within(%d, %d) is %d", i, last, got)
		}
	})
}
