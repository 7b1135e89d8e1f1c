package nullwindow

import "github.com/gamerun/gamerun/internal/game"

// A solve that goes on has its expander study the game, each time that its nodes have doubled. It then
// starts again from the root, where the order of the moves matters most. The table keeps what was proven.

// QuickMoves is about how many moves a solver plays before it has every fact proven. Tests lower it.
var QuickMoves uint64 = 100_000

// nodesToStudy is what may still be searched before the next study.
func (s *Solver) nodesToStudy() uint64 {
	if _, isStudent := s.main.expander.(game.Student); !isStudent {
		return s.monitor.NodesLeft()
	}
	return max(2*s.studiedAt, QuickMoves/uint64(s.rootMoves+10), 1) - s.searched
}

func (s *Solver) study() {
	s.studiedAt = s.searched
	s.rootChildren = nil
	if !s.Study.IsThorough {
		s.Study.IsThorough = true
		s.Close()
		s.start()
		return
	}
	student, lessons := s.main.expander.(game.Student), s.Study.Lessons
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
