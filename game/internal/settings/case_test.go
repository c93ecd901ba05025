package settings

import (
	"fmt"
	"testing"

	"scrapsiege/game/internal/input"
	"scrapsiege/internal/testutil/fixture"
)

func TestKeysActionsAndControlsReadTheSameInAnyCase(t *testing.T) {
	s, unknown, err := Parse([]byte(`{"SENSITIVITY": 3, "Bindings": {
		"Buttons": {"FIRE-1": ["KEY:arrowup", "Mouse:LEFT", "pad:lb+rt"], "Stop": ["key:Later", "JOY-00AB:3"]},
		"AXES": {"Steer": {"Control": "PAD:rightx"}}}}`))
	if err != nil || len(unknown) > 0 {
		t.Fatal(err, unknown)
	}
	fixture.Equal(t, "the sensitivity", s.Sensitivity, 3)
	fixture.Equal(t, "fire", s.Bindings.Buttons[input.Fire1], []input.Control{"key:ArrowUp", "mouse:Left", "pad:LB+RT"})
	fixture.Equal(t, "stop", s.Bindings.Buttons[input.Stop], []input.Control{"key:Later", "joy-00ab:3"})
	fixture.Equal(t, "steering", s.Bindings.Axes[input.Steer].Control, "pad:RightX")
	keys := input.NewState(&s.Bindings)
	fixture.Equal(t, "a prompt", keys.Phrase("Press {Fire-1}"), keys.Phrase("Press {fire-1}"))
}

func TestAValueOfTheWrongKindIsToldWhatItMustBe(t *testing.T) {
	_, _, err := Parse([]byte(`{"sensitivity": 8.0}`))
	fixture.Equal(t, "the fault", fmt.Sprint(err), `"sensitivity" cannot be a number 8.0; it must be a whole number, such as 1`)
}

func TestANewActionDoesNotTakeAKeyThatThePlayerHasBound(t *testing.T) {
	s, _, err := Parse([]byte(`{"version": 1, "bindings": {"buttons": {"zoom": ["key:Slash"]}}}`))
	fixture.Equal(t, "the error", err, nil)
	fixture.Equal(t, "zoom", s.Bindings.Buttons[input.Zoom], []input.Control{"key:Slash"})
	fixture.Equal(t, "next section", s.Bindings.Buttons[input.NextSection], []input.Control{"pad:RB+RS"})
}
