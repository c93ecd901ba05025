package campaign

import (
	"cmp"
	"errors"
	"slices"

	"scrapsiege/herc"
)

// change is a step of History as it is stored: what turns one company into its neighbour.
// Nothing in the bay alters the crew's records or the kills.
type change struct {
	Salvage herc.Salvage    `json:"salvage"`
	Lead    int             `json:"lead"`
	Bays    []edit[Machine] `json:"bays,omitempty"`
	Stock   []edit[Gun]     `json:"stock,omitempty"`
	Spares  []edit[string]  `json:"spares,omitempty"`
}

// edit puts an item into one of the save's own lists, or with no item takes one out.
type edit[T comparable] struct {
	At  int `json:"at"` // from 0, in the list as the edits before have left it
	Put *T  `json:"put,omitempty"`
}

// editsBetween returns edits that turn one list into another. They are few if the lists are in the same order.
func editsBetween[T comparable](from, to []T) (edits []edit[T]) {
	for at := 0; at < len(to) || len(from) > 0; {
		switch {
		case at < len(to) && len(from) > 0 && from[0] == to[at]:
			at, from = at+1, from[1:]
		case at == len(to) || len(from) > 0 && (slices.Contains(from, to[at]) || !slices.Contains(to[at:], from[0])):
			edits, from = append(edits, edit[T]{At: at}), from[1:]
		default:
			edits = append(edits, edit[T]{at, &to[at]})
			at++
		}
	}
	return edits
}

var errHistory = errors.New("its record of the bay's work is impossible")

func edited[T comparable](list []T, edits []edit[T]) ([]T, error) {
	if len(edits) > 2*maxSavedStock {
		return nil, errHistory
	}
	list = slices.Clone(list)
	for _, e := range edits {
		switch {
		case e.At < 0 || e.At > len(list) || e.At == len(list) && e.Put == nil:
			return nil, errHistory
		case e.Put == nil:
			list = slices.Delete(list, e.At, e.At+1)
		default:
			list = slices.Insert(list, e.At, *e.Put)
		}
	}
	return list, nil
}

// changesFrom returns the changes that lead from a company through one side of its History, the nearest first.
func changesFrom(company Company, side []Company) (changes []change) {
	for _, next := range slices.Backward(side) {
		changes = append(changes, change{
			next.Salvage, next.Lead, editsBetween(company.Bays, next.Bays), editsBetween(company.Stock, next.Stock), editsBetween(company.Spares, next.Spares),
		})
		company = next
	}
	return changes
}

// follow is the inverse of changesFrom.
func follow(company Company, changes []change) (side []Company, err error) {
	if len(changes) > maxHistory {
		return nil, errHistory
	}
	for _, step := range changes {
		bays, badBays := edited(company.Bays, step.Bays)
		stock, badStock := edited(company.Stock, step.Stock)
		spares, badSpares := edited(company.Spares, step.Spares)
		if cmp.Or(badBays, badStock, badSpares) != nil {
			return nil, errHistory
		}
		company.Spares = spares
		company.Salvage, company.Lead, company.Bays, company.Stock, company.Crew = step.Salvage, step.Lead, bays, stock, slices.Clone(company.Crew)
		side = append(side, company)
	}
	slices.Reverse(side)
	return side, nil
}
