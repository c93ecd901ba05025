package screens

import (
	"fmt"
	"image"
	"strings"

	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/render"
)

// sign is a small picture of one kind of stake, on the map and beside the words for it.
type sign struct {
	rows [5]string
	ink  render.Ink
}

var (
	signOfGain  = sign{[5]string{"  #  ", "  #  ", "#####", "  #  ", "  #  "}, ui.Friend}
	signOfGift  = sign{[5]string{" ### ", "#   #", "# # #", "#   #", " ### "}, ui.Money}
	signOfCost  = sign{[5]string{"#   #", " # # ", "  #  ", " # # ", "#   #"}, ui.Warning.Shifted(1)}
	signOfTown  = sign{[5]string{"  #  ", " ### ", "#####", "## ##", "## ##"}, ui.Warning.Shifted(1)}
	signOfTerms = sign{[5]string{"  #  ", "  #  ", "  #  ", "     ", "  #  "}, ui.Bright}
)

func (s sign) draw(f *render.Frame, at image.Point) {
	for y, row := range s.rows {
		for x, pixel := range row {
			if pixel != ' ' {
				f.Set(at.X+x, at.Y+y, s.ink)
			}
		}
	}
}

// stake is one thing that hangs on an offer.
type stake struct {
	sign sign
	text string
}

// stakesOf lists what winning an offer brings, what losing or leaving it costs, and the terms on which it is flown.
func (r *warRoom) stakesOf(offer campaignfile.Offer) (stakes []stake) {
	add := func(s sign, lead string, parts ...string) {
		if text := strings.Join(parts, ", "); text != "" {
			stakes = append(stakes, stake{s, lead + strings.TrimSuffix(text, ".") + "."})
		}
	}
	var gifts, terms []string
	if chassis := r.lib.Chassis[offer.Stakes.Chassis]; chassis != nil {
		gifts = append(gifts, "one "+chassis.Name)
	}
	if piece := r.lib.Piece(offer.Stakes.Equipment); piece != nil {
		gifts = append(gifts, piece.Name)
	}
	if offer.Stakes.Salvage > 0 {
		gifts = append(gifts, ui.FormatInt(offer.Stakes.Salvage)+" salvage")
	}
	m, optional := r.lib.Missions[offer.Mission], len(r.Offers()) > r.Choices()
	if m.Solo {
		terms = append(terms, "flown alone")
	}
	if m.LimitTonnes > 0 {
		terms = append(terms, fmt.Sprintf("weight limit %d t in all", m.LimitTonnes))
	}
	add(signOfGain, "If won: ", offer.Stakes.Won)
	add(signOfGift, "Brings ", gifts...)
	otherwise := "If lost: "
	if optional {
		otherwise = "If left or lost: "
	}
	add(signOfCost, otherwise, offer.Stakes.Left)
	if offer.Stakes.Town && optional && r.Towns > 1 && !r.AtTheEnd() {
		add(signOfTown, "", "Leaving it costs a town, as a loss does")
	}
	add(signOfTerms, "", terms...)
	return stakes
}

// drawSign hangs the sign of an offer's weightiest stake on its mark.
func (r *warRoom) drawSign(f *render.Frame, offer campaignfile.Offer) {
	stakes := r.stakesOf(offer)
	for _, s := range [...]sign{signOfTown, signOfGift, signOfGain, signOfCost} {
		for _, held := range stakes {
			if held.sign == s {
				at := image.Pt(offer.At[0]+5, offer.At[1]-6)
				f.Fill(render.Box(at.X, at.Y, 5, 5).Inset(-1), render.Steel.At(0))
				s.draw(f, at)
				return
			}
		}
	}
}

// The words for a stake are beside its sign, and have so many lines at most.
const stakeWidth, stakeLines = 170, 3

// drawStakes writes an offer's summary and its stakes across the map.
func (r *warRoom) drawStakes(kit *ui.Kit, f *render.Frame, offer campaignfile.Offer, summary string) {
	const gap = 2
	font, stakes := kit.Small.Font, r.stakesOf(offer)
	height := font.Lines(summary, stakeWidth+8)*font.Leading() + 5
	for i := range stakes {
		stakes[i].text = ui.Breakable(ui.Elide(stakes[i].text, font, stakeWidth*stakeLines), font, stakeWidth)
		height += font.Lines(stakes[i].text, stakeWidth)*font.Leading() + gap
	}
	band := stakesBand(height, r.Offers())
	band.Max.X = ui.SideTube.Min.X // under the panel
	f.Fill(band, render.Steel.At(0))
	f.Rect(0, band.Min.Y, band.Dx(), 1, render.Steel.At(.3))
	f.Rect(0, band.Max.Y-1, band.Dx(), 1, render.Steel.At(.3))
	box := image.Rect(4, band.Min.Y+3, 12+stakeWidth, band.Max.Y)
	box.Min.Y = f.Wrap(kit.Small.In(ui.Plain), box, summary)
	box.Min.X += 8
	for _, s := range stakes {
		s.sign.draw(f, image.Pt(4, box.Min.Y+gap))
		box.Min.Y += gap
		box.Min.Y = f.Wrap(kit.Small.In(s.sign.ink), box, s.text)
	}
}

// stakesBand returns a band at the foot of the map, or under its title if the offers are further from there.
func stakesBand(height int, offers []campaignfile.Offer) image.Rectangle {
	const belowTheTitle, nameplateRoom = 11, 18
	foot, head := bottomRows(ui.SideView, height), render.Box(0, belowTheTitle, ui.SideView.Dx(), height)
	north, south := render.Height, 0
	for _, offer := range offers {
		north, south = min(north, offer.At[1]), max(south, offer.At[1])
	}
	if room := foot.Min.Y - south; room < nameplateRoom && north-head.Max.Y > room {
		return head
	}
	return foot
}
