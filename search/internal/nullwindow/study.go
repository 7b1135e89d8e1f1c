package nullwindow

import "github.com/gamerun/gamerun/internal/game"

// A solve that goes on has its expander study the game, each time that its nodes have doubled. It then
// starts again from the root, where the order of the moves matters most. The table keeps what was proven.

// firstMoves is about how many moves a solver plays before the first study.
const firstMoves = 50_000

// nodesToStudy is what may still be searched before the next study.
func (s *Solver) nodesToStudy() uint64 {
	if _, isStudent := s.main.expander.(game.Student); !isStudent {
		return s.monitor.NodesLeft()
	}
	return max(2*s.studiedAt, firstMoves/uint64(s.rootMoves+10), 1) - s.searched
}

// beThorough starts again with every fact that can be proven.
func (s *Solver) beThorough() {
	s.Study.IsThorough = true
	s.rootChildren = nil
	s.Close()
	s.start()
}

func (s *Solver) study() {
	s.studiedAt = s.searched
	student, lessons := s.main.expander.(game.Student), s.Study.Lessons
	if !s.Study.IsThorough {
		// As in the ski-rental problem, pay once the search has cost as much as the proofs will.
		if student.Work() >= student.ProofWork()/2 && s.monitor.CanSpareProofs() {
			s.beThorough()
		}
		return
	}
	s.rootChildren = nil
	student.Study(s.searched, func() bool {
		s.monitor.WatchClock()
		return s.monitor.MayGoOn()
	})
	s.monitor.Recount()
	if s.Study.Lessons > lessons {
		s.race()
	}
	s.expectsLoss = student.ExpectsLoss()
	s.main.startSampling(s.searched)
}
