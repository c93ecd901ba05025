package lab

import (
	"strings"
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

func TestIDsReadTheSameInAnyCase(t *testing.T) {
	const line = `{"experiment":"Walk","chassis":"SAMSON","legs":"Healthy","request":100,"updates":9}`
	got, err := answer(fixture.Library(t).Catalogue, []byte(line))
	want, _ := answer(fixture.Library(t).Catalogue, []byte(strings.ToLower(line)))
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "the answer", got, want)
}
